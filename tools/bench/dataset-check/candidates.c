#include "candidates.h"

#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "base/slots.h"
#include "base/text.h"

/* Files are named by content: a name of the user's might not suit make. */
static void add(json_t *candidates, const char *kind, const char *name, const char *source)
{
    g_autofree char *hash = text_sha256(source);
    g_autofree char *file = g_strdup_printf("%s-%.16s.sol", kind, hash);
    json_array_append_new(candidates, json_pack("{ss ss ss ss}", "kind", kind, "name", name, "file",
                                                file, "source", source));
}

/* patch is given copies with plain line ends, as it is strict about those. */
static char *patched(const char *reference, const char *patch, const char *path)
{
    g_autofree char *source_copy = scratch_path("source", OR_EXIT),
                    *patch_copy = scratch_path("patch", OR_EXIT);
    write_text(source_copy, reference, OR_EXIT);
    write_text(patch_copy, patch, OR_EXIT);
    g_autoptr(GError) error = NULL;
    char *source = process_output((const char *[]){ "patch", "--force", "--reject-file=-", "-o",
                                                    "-", "-i", patch_copy, source_copy, NULL },
                                  &error);
    if (!source) fail("%s: does not apply to reference.sol; make it again with diff -u", path);
    return source;
}

static void add_folder(json_t *candidates, const json_t *task, const char *kind,
                       const char *subfolder, const char *encoding)
{
    g_autofree char *folder = g_build_filename(get_string(task, "folder"), subfolder, NULL);
    g_autoptr(GPtrArray) paths = list_folder(folder, "", OR_EXIT);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        gboolean is_patch = g_str_has_suffix(path, ".patch");
        if (!is_patch && !g_str_has_suffix(path, ".sol")) continue;
        g_autofree char *text = text_read(path, encoding, OR_EXIT);
        g_autofree char *source =
            is_patch ? patched(get_string(task, "reference"), text, path) : g_strdup(text);
        g_autofree char *file = g_filename_display_basename(path);
        g_autofree char *name = g_build_filename(subfolder, file, NULL);
        add(candidates, kind, name, source);
    }
}

json_t *candidates_of(const json_t *task, const char *encoding)
{
    json_t *candidates = json_array();
    if (!*get_string(task, "folder")) return candidates;
    if (*get_string(task, "reference"))
        add(candidates, "right", "reference.sol", get_string(task, "reference"));
    add_folder(candidates, task, "right", "alternatives", encoding);
    g_autofree char *name = g_strcanon(g_strdup(get_string(task, "name")),
                                       G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
    g_autofree char *empty =
        g_strdup_printf("contract %s%s {}\n", g_ascii_isdigit(*name) ? "_" : "", name);
    add(candidates, "empty", "an empty contract", empty);
    add_folder(candidates, task, "wrong", "wrong", encoding);
    return candidates;
}
