#include "build.h"

#include "base/files.h"
#include "base/pattern.h"
#include "base/slots.h"
#include "solidity/solidity.h"

#include <unistd.h>

static gboolean defines_one_of(const char *source, const json_t *names)
{
    static Pattern definition = { .source = SOLIDITY_DEFINITION };
    gsize length = strlen(source);
    for (Match match = { 0 }; pattern_next(&definition, source, length, &match);)
        if (json_object_getn(names, source + match.start[2], match.end[2] - match.start[2]))
            return TRUE;
    return FALSE;
}

json_t *build_files_named_in(const Suite *suite, const char *text)
{
    json_auto_t *names = solidity_names_quoted(text);
    g_autofree char *file = g_path_get_basename(suite->file);
    json_t *found = json_array();
    FOR_EACH_MEMBER (name, source, suite->files) {
        gboolean laid = g_str_has_prefix(name, "context/") ||
                        (g_str_has_prefix(name, "hidden/") && g_str_has_prefix(file, "hidden."));
        if (laid && json_object_size(names) && g_str_has_suffix(name, ".sol") &&
            defines_one_of(json_string_value(source), names))
            json_array_append_new(found, json_string(strchr(name, '/') + 1));
    }
    return found;
}

json_t *build_helpers_named_in(const Suite *suite, const char *text)
{
    json_auto_t *names = solidity_names_quoted(text);
    json_t *found = json_array();
    FOR_EACH_MEMBER (name, source, suite->files)
        if (g_str_has_prefix(name, "helpers/") && g_str_has_suffix(name, ".sol") &&
            defines_one_of(json_string_value(source), names))
            json_array_append_new(found, json_sprintf("test/%s", name));
    return found;
}

static gboolean compile_into(const char *path, const Suite *suite, const Compiler *compiler,
                             const Sources *sources, GError **rejection)
{
    g_autofree char *record = compiler_run(compiler, &suite->limits, sources, suite->file, OR_EXIT);
    json_auto_t *summary = compilation_summary(record, suite->file, OR_EXIT);
    if (!has_string(summary, "status", "compiled"))
        return refuse(rejection, "%s", get_string(summary, "stderr"));
    g_autofree char *shallow = compilation_for_chain(record);
    return write_text(path, shallow, OR_EXIT);
}

char *build_sources(const Suite *suite, const Compiler *compiler, const Sources *sources,
                    gboolean shared, GError **rejection)
{
    g_autofree char *toolchain = toolchain_state(WORKER_SOLC, OR_EXIT);
    json_auto_t *identity =
        json_pack("[OO?O?s?s?s?s?s?ss]", sources->texts, sources->remappings, compiler->settings,
                  compiler->version, compiler->native, compiler->imports, compiler->optimize,
                  compiler->via_ir, toolchain, SOLASSAY_VERSION);
    g_autofree char *hash = json_sha256(identity), *name = g_strdup_printf("build-%s.json", hash);
    g_autofree char *path = shared ? runtime_path(name, OR_EXIT) : scratch_path(name, OR_EXIT);
    if (file_exists(path)) return g_steal_pointer(&path);

    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    int lock = lock_file(lock_path, OR_EXIT);
    gboolean compiled =
        file_exists(path) || compile_into(path, suite, compiler, sources, rejection);
    close(lock);
    return compiled ? g_steal_pointer(&path) : NULL;
}

char *build_files(const Suite *suite, const json_t *entries, GError **rejection)
{
    json_auto_t *remappings = json_array();
    json_auto_t *texts = task_project_sources(suite->project, entries, remappings, OR_EXIT);
    Compiler compiler = suite->compiler;
    if (!suite->project->has_context) compiler.imports = (char *)"openzeppelin";
    return build_sources(suite, &compiler, &(Sources){ texts, remappings, NULL },
                         !json_object_get(texts, suite->project->place), rejection);
}
