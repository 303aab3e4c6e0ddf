#include "helpers.h"

#include "base/error.h"
#include "base/files.h"
#include "base/slots.h"
#include "graders/compiler.h"
#include "graders/toolchain.h"

#include <unistd.h>

static json_t *read_sources(const char *folder)
{
    json_t *sources = json_object();
    g_autoptr(GPtrArray) paths = list_folder(folder, ".sol", OR_EXIT);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *file = g_filename_display_basename(paths->pdata[i]);
        g_autofree char *name = g_strconcat("contracts/helpers/", file, NULL);
        g_autofree char *text = text_read(paths->pdata[i], NULL, OR_EXIT);
        json_object_set_new(sources, name, json_string(text));
    }
    return sources;
}

static gboolean compile_into(const char *path, const Limits *limits, const json_t *sources,
                             const char *folder, GError **error)
{
    const Compiler pinned = { .imports = (char *)"openzeppelin" };
    g_autofree char *record = compiler_run(&pinned, limits, sources, folder, OR_EXIT);
    json_auto_t *summary = compilation_summary(record, folder, OR_EXIT);
    if (!has_string(summary, "status", "compiled"))
        return refuse(error, "its helpers do not compile: %s", get_string(summary, "stderr"));
    g_autofree char *shallow = compilation_for_chain(record);
    write_text(path, shallow, OR_EXIT);
    return TRUE;
}

char *helpers_compile(const char *folder, const Limits *limits, GError **error)
{
    json_auto_t *sources = read_sources(folder);
    if (json_object_size(sources) == 0) return NULL;
    g_autofree char *toolchain = toolchain_state(WORKER_SOLC, OR_EXIT);
    json_auto_t *identity = json_pack("[Oss]", sources, toolchain, SOLASSAY_VERSION);
    g_autofree char *hash = json_sha256(identity);
    g_autofree char *name = g_strdup_printf("helpers-%s.json", hash);
    g_autofree char *path = runtime_path(name, OR_EXIT);
    if (file_exists(path)) return g_steal_pointer(&path);

    g_autofree char *lock_path = runtime_path("helpers.lock", OR_EXIT);
    int lock = lock_file(lock_path, OR_EXIT);
    gboolean compiled = file_exists(path) || compile_into(path, limits, sources, folder, error);
    close(lock);
    return compiled ? g_steal_pointer(&path) : NULL;
}
