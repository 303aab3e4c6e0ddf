#include "code-task.h"

#include "base/diff.h"
#include "base/files.h"
#include "base/home.h"
#include "base/pattern.h"
#include "tasks/dataset.h"

gboolean is_split(const char *name)
{
    return g_str_equal(name, "train") || g_str_equal(name, "test");
}

static gboolean read_split(CodeTask *coded, GError **error)
{
    g_autofree char *path = g_build_filename(coded->task->folder, "split.txt", NULL);
    g_autofree char *text = file_exists(path) ? text_read(path, NULL, error) : g_strdup("train");
    if (!text) return FALSE;
    coded->split = g_strstrip(g_ascii_strdown(text, -1));
    return is_split(coded->split) || refuse(error, "%s: expected the word train or test", path);
}

/* An alternative, if the patch's header names one. */
static char *base_of(const char *patch)
{
    static Pattern header = { .source =
                                  "(?m)^--- \"?(?:[^\\t\\n]*/)?(alternatives/[^/\\t\\n]+\\.sol)" };
    Match match;
    return pattern_find(&header, patch, strlen(patch), 0, &match) ? match_text(&match, patch, 1)
                                                                  : g_strdup("reference.sol");
}

static gboolean add_flaw(CodeTask *coded, const char *folder, GError **error)
{
    CodeFlaw *flaw = g_new0(CodeFlaw, 1);
    g_ptr_array_add(coded->flaws, flaw);
    g_autofree char *attack = g_build_filename(folder, "Attack.sol", NULL);
    flaw->name = g_filename_display_basename(folder);
    flaw->path = g_build_filename(folder, "flaw.patch", NULL);
    if (!*task_file(coded->task, "scene.sol"))
        return refuse(error, "%s: a task with flaws needs a scene.sol", folder);
    if (!(flaw->patch = text_read(flaw->path, NULL, error)) ||
        !(flaw->attack = text_read(attack, NULL, error)))
        return FALSE;
    flaw->base_name = base_of(flaw->patch);
    g_autofree char *base = g_build_filename(coded->task->folder, flaw->base_name, NULL);
    flaw->base = text_read(base, NULL, error);
    return flaw->base != NULL;
}

static gboolean add_task(GPtrArray *tasks, const Task *task, GError **error)
{
    if (!task->folder)
        return refuse(error, "%s: an episode needs a task that is a folder", task->origin);
    CodeTask *coded = g_new(CodeTask, 1);
    *coded = (CodeTask){ task, NULL, g_ptr_array_new() };
    g_ptr_array_add(tasks, coded);
    g_autofree char *flaws = g_build_filename(task->folder, "flaws", NULL);
    g_autoptr(GPtrArray) folders = list_folder(flaws, "", error);
    if (!folders || !read_split(coded, error)) return FALSE;
    FOR_EACH (const char, folder, folders)
        if (g_file_test(folder, G_FILE_TEST_IS_DIR) && !add_flaw(coded, folder, error))
            return FALSE;
    return TRUE;
}

const GPtrArray *code_tasks_read(const char *path, GError **error)
{
    static GPtrArray *read, *tasks; /* never freed, and so no leak */
    const char *const shipped[] = { "datasets/simple", "datasets/intermediate", "datasets/complex",
                                    "datasets/expert", "datasets/protocol" };
    g_auto(GStrv) paths = g_new0(char *, G_N_ELEMENTS(shipped) + 1);
    for (gsize i = 0; i < (path ? 1 : G_N_ELEMENTS(shipped)); i++)
        paths[i] = path ? g_strdup(path) : home_path(shipped[i]);
    if (!(read = dataset_read(paths, &(DatasetOptions){ 0 }, error))) return NULL;
    tasks = g_ptr_array_new();
    FOR_EACH (const Task, task, read)
        if (!add_task(tasks, task, error)) return NULL;
    return tasks;
}

char *flawed_source(const CodeFlaw *flaw, GError **error)
{
    return diff_apply(flaw->base, flaw->base_name, flaw->patch, flaw->path, error);
}
