#include "dataset.h"

#include "base/files.h"
#include "base/text.h"
#include "dataset-csv.h"
#include "graders/toolchain.h"
#include "prompt.h"
#include "reasons.h"
#include "task-files.h"

static gboolean read_allowed(Task *task, const char *encoding, GError **error)
{
    g_autofree char *path = g_build_filename(task->folder, "allow.txt", NULL);
    if (!file_exists(path)) return TRUE;
    json_auto_t *detectors = toolchain_detectors(error);
    json_auto_t *reasons = detectors ? reasons_read(path, encoding, detectors, error) : NULL;
    FOR_EACH_MEMBER (waiver, reason, reasons)
        json_array_append_new(task->allow, json_string(waiver));
    return reasons != NULL;
}

static gboolean read_version(Task *task, const char *set_folder, const char *encoding,
                             GError **error)
{
    g_autofree char *path = g_build_filename(set_folder, "version.txt", NULL);
    if (!file_exists(path)) return TRUE;
    g_autofree char *text = text_read(path, encoding, error);
    if (text && *g_strstrip(text))
        task->set_version = g_strchomp(g_strndup(text, strcspn(text, "\n")));
    return text != NULL;
}

static gboolean add_task_folder(GPtrArray *tasks, const char *folder, const DatasetOptions *options,
                                GError **error)
{
    const char *encoding = options->encoding;
    if (!g_utf8_validate(folder, -1, NULL))
        return refuse(error, "%s: the path is not UTF-8", folder);
    g_autofree char *full = g_canonicalize_filename(folder, NULL);
    g_autofree char *parent = g_path_get_dirname(full);
    g_autofree char *name = g_filename_display_basename(full);
    g_autofree char *set = g_filename_display_basename(parent);
    Task *task = task_new(name, set);
    g_ptr_array_add(tasks, task);
    task->origin = g_strdup(folder);
    task->folder = g_strdup(folder);
    g_autofree char *path = g_build_filename(folder, "prompt.md", NULL);
    g_autofree char *text = file_exists(path) ? text_read(path, encoding, error) : g_strdup("");
    if (!text) return FALSE;
    if (!*g_strchomp(text))
        return refuse(error, "%s: the task has no prompt: prompt.md is missing or empty", folder);
    task->files = task_files_read(folder, encoding, error);
    if (!task->files) return FALSE;
    if (!*task_file(task, task_tests_name(task, "test")) &&
        !*task_file(task, task_tests_name(task, "hidden")))
        return refuse(error,
                      "%s: the task has no test: test.js or test.t.sol is missing or empty, and so "
                      "are hidden ones",
                      folder);
    g_autofree char *specification = g_strconcat(text, "\n", NULL);
    task->prompt = prompt_of_task(task, specification, options->hide_tests, error);
    return task->prompt && read_allowed(task, encoding, error) &&
           read_version(task, parent, encoding, error);
}

static gboolean add_folder(GPtrArray *tasks, const char *folder, const DatasetOptions *options,
                           GError **error)
{
    g_autofree char *prompt = g_build_filename(folder, "prompt.md", NULL);
    g_autofree char *test = g_build_filename(folder, "test.js", NULL);
    if (file_exists(prompt) || file_exists(test))
        return add_task_folder(tasks, folder, options, error);
    g_autoptr(GPtrArray) entries = list_folder(folder, "", error);
    for (guint i = 0; entries && i < entries->len; i++)
        if (g_file_test(entries->pdata[i], G_FILE_TEST_IS_DIR) &&
            !g_str_has_suffix(entries->pdata[i], "/helpers") &&
            !add_task_folder(tasks, entries->pdata[i], options, error))
            return FALSE;
    return entries != NULL;
}

static gboolean add_csv(GPtrArray *tasks, const char *path, const DatasetOptions *options,
                        GError **error)
{
    g_autofree char *text = text_read(path, options->encoding, error);
    g_autofree char *name = g_filename_display_name(input_name(path));
    g_autoptr(GError) cause = NULL;
    return text && (dataset_csv_parse(tasks, text, name, options->hide_tests, &cause) ||
                    pass_on(error, cause, name));
}

static gboolean add_path(GPtrArray *tasks, const char *path, const DatasetOptions *options,
                         GError **error)
{
    guint before = tasks->len;
    gboolean read = path && g_file_test(path, G_FILE_TEST_IS_DIR)
                        ? add_folder(tasks, path, options, error)
                        : add_csv(tasks, path, options, error);
    return read && (tasks->len > before || refuse(error, "%s: holds no task", input_name(path)));
}

/* Names that differ only in case would share a folder on some file systems. */
static gboolean check_names(const GPtrArray *tasks, GError **error)
{
    json_auto_t *origins = json_object();
    for (guint i = 0; i < tasks->len; i++) {
        const Task *task = tasks->pdata[i];
        if (!task_name_is_safe(task->name))
            return refuse(error,
                          "%s: the name '%.120s' is unsafe in a path or a Makefile; use up to 100 "
                          "letters, digits, '_', '.' or '-', starting with a letter or digit",
                          task->origin, task->name);
        g_autofree char *folded = g_utf8_casefold(task->name, -1);
        if (json_object_get(origins, folded))
            return refuse(error, "%s: duplicate name '%s', first used in %s", task->origin,
                          task->name, get_string(origins, folded));
        json_object_set_new(origins, folded, json_string(task->origin));
    }
    return TRUE;
}

static gboolean keep_named(GPtrArray *tasks, const char *names, GError **error)
{
    g_auto(GStrv) wanted = text_words(names ? names : "");
    for (char **name = wanted; *name; name++)
        if (!task_named(tasks, *name))
            return refuse(error, "TASKS: DATASET has no task named %s", *name);
    for (guint i = tasks->len; *wanted && i-- > 0;)
        if (!g_strv_contains((const char **)wanted, ((Task *)tasks->pdata[i])->name))
            g_ptr_array_remove_index(tasks, i);
    return TRUE;
}

GPtrArray *dataset_read(char *const *paths, const DatasetOptions *options, GError **error)
{
    g_autoptr(GPtrArray) tasks = g_ptr_array_new_with_free_func((GDestroyNotify)task_free);
    for (; *paths; paths++)
        if (!add_path(tasks, g_str_equal(*paths, "-") ? NULL : *paths, options, error)) return NULL;
    if (!check_names(tasks, error) || !keep_named(tasks, options->names, error)) return NULL;
    for (guint i = 0; i < tasks->len; i++) task_hash_parts(tasks->pdata[i]);
    return g_steal_pointer(&tasks);
}

Task *task_named(const GPtrArray *tasks, const char *name)
{
    for (guint i = 0; i < tasks->len; i++)
        if (g_str_equal(((Task *)tasks->pdata[i])->name, name)) return tasks->pdata[i];
    return NULL;
}

gboolean is_audit_task(const char *folder)
{
    g_autofree char *facts = g_build_filename(folder, "task.json", NULL);
    return file_exists(facts);
}

gboolean is_audit_dataset(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) return FALSE;
    g_autoptr(GPtrArray) entries = list_folder(path, "", NULL);
    for (guint i = 0; entries && i < entries->len; i++)
        if (is_audit_task(entries->pdata[i])) return TRUE;
    return is_audit_task(path);
}
