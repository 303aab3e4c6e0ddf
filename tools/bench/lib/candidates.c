#include "candidates.h"

#include "base/diff.h"
#include "base/files.h"
#include "base/text.h"
#include "solidity/splice.h"

static void candidate_free(gpointer data)
{
    Candidate *candidate = data;
    g_free(candidate->name);
    g_free(candidate->stem);
    g_free(candidate->source);
    g_free(candidate);
}

/* Files are named by content: a name of the user's might not suit make. */
static void add(GPtrArray *candidates, const char *kind, const char *name, const char *source)
{
    g_autofree char *hash = text_sha256(source);
    Candidate candidate = { kind, g_strdup(name), g_strdup_printf("%s-%.16s", kind, hash),
                            g_strdup(source) };
    g_ptr_array_add(candidates, g_memdup2(&candidate, sizeof candidate));
}

static char *spliced(const Task *task, const char *members, const char *path, GError **error)
{
    char *source = splice_patch(task_file(task, "reference.sol"), task->name, members);
    return source ? source : refuse_null(error, "%s: holds no members for %s", path, task->name);
}

static gboolean add_folder(GPtrArray *candidates, const Task *task, const char *kind,
                           const char *subfolder, const char *encoding, GError **error)
{
    g_autofree char *folder = g_build_filename(task->folder, subfolder, NULL);
    g_autoptr(GPtrArray) paths = list_folder(folder, "", error);
    for (guint i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        gboolean is_patch = g_str_has_suffix(path, ".patch");
        if (!is_patch && !g_str_has_suffix(path, ".sol")) continue;
        g_autofree char *text = text_read(path, encoding, error);
        if (!text) return FALSE;
        g_autofree char *source = is_patch ? diff_apply(task_file(task, "reference.sol"),
                                                        "reference.sol", text, path, error)
                                  : g_str_equal(kind, "door") ? spliced(task, text, path, error)
                                                              : g_strdup(text);
        if (!source) return FALSE;
        g_autofree char *file = g_filename_display_basename(path);
        g_autofree char *name = g_build_filename(subfolder, file, NULL);
        add(candidates, kind, name, source);
    }
    return paths != NULL;
}

GPtrArray *candidates_of(const Task *task, const char *encoding, GError **error)
{
    g_autoptr(GPtrArray) candidates = g_ptr_array_new_with_free_func(candidate_free);
    if (!task->folder) return g_steal_pointer(&candidates);
    if (*task_file(task, "reference.sol"))
        add(candidates, "right", "reference.sol", task_file(task, "reference.sol"));
    if (!add_folder(candidates, task, "right", "alternatives", encoding, error)) return NULL;
    g_autofree char *name =
        g_strcanon(g_strdup(task->name), G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
    g_autofree char *empty =
        g_strdup_printf("contract %s%s {}\n", g_ascii_isdigit(*name) ? "_" : "", name);
    add(candidates, "empty", "an empty contract", empty);
    if (*task_file(task, "skeleton.sol"))
        add(candidates, "empty", "skeleton.sol", task_file(task, "skeleton.sol"));
    return add_folder(candidates, task, "wrong", "wrong", encoding, error)
               ? g_steal_pointer(&candidates)
               : NULL;
}

GPtrArray *candidate_doors(const Task *task, const json_t *mutants, const char *encoding,
                           GError **error)
{
    g_autoptr(GPtrArray) doors = g_ptr_array_new_with_free_func(candidate_free);
    if (!*task_file(task, "scene.sol")) return g_steal_pointer(&doors);
    FOR_EACH_ITEM (door, json_object_get(mutants, "doors"))
        add(doors, "door", get_string(door, "id"), get_string(door, "source"));
    return add_folder(doors, task, "door", "doors", encoding, error) ? g_steal_pointer(&doors)
                                                                     : NULL;
}

json_t *candidate_sources(const GPtrArray *candidates)
{
    json_t *sources = json_object();
    FOR_EACH (const Candidate, candidate, candidates) {
        g_autofree char *file = g_strconcat(candidate->stem, ".sol", NULL);
        json_object_set_new(sources, file, json_string(candidate->source));
    }
    return sources;
}
