#include "task.h"

#include "base/files.h"
#include "base/text.h"

enum { MAX_NAME_BYTES = 100 };

Task *task_new(const char *name, const char *set)
{
    Task *task = g_new(Task, 1);
    *task = (Task){ g_strdup(name), g_strdup(set), json_array(), .sha256 = json_object() };
    return task;
}

void task_free(Task *task)
{
    char *const texts[] = { task->name,   task->set,  task->origin, task->folder,
                            task->prompt, task->test, task->hidden, task->reference };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    json_decref(task->allow);
    json_decref(task->sha256);
    json_decref(task->helpers);
    g_free(task);
}

gboolean task_name_is_safe(const char *name)
{
    if (!*name || strlen(name) > MAX_NAME_BYTES || *name == '.' || *name == '-') return FALSE;
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_isalnum(c) && !g_unichar_ismark(c) && !strchr("_.-", *at)) return FALSE;
    }
    return TRUE;
}

gboolean task_read_helpers(Task *task, const char *parent, const char *encoding, GError **error)
{
    task->helpers = json_object();
    g_autofree char *folder = g_build_filename(parent, "helpers", NULL);
    g_autoptr(GPtrArray) paths = list_folder(folder, ".sol", error);
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autofree char *name = g_filename_display_basename(paths->pdata[i]);
        g_autofree char *text = text_read(paths->pdata[i], encoding, error);
        if (!text) return FALSE;
        json_object_set_new(task->helpers, name, json_string(text));
    }
    return paths != NULL;
}

static void hash_text(Task *task, const char *part, const char *text)
{
    g_autofree char *hash = text_sha256(text);
    if (*text) json_object_set_new(task->sha256, part, json_string(hash));
}

void task_hash_parts(Task *task)
{
    hash_text(task, "prompt", task->prompt);
    hash_text(task, "test", task->test);
    hash_text(task, "hidden", task->hidden);
    g_autofree char *helpers = json_object_size(task->helpers) ? json_sha256(task->helpers) : NULL;
    if (helpers) json_object_set_new(task->sha256, "helpers", json_string(helpers));
    hash_text(task, "reference", task->reference);
}

json_t *task_description(const Task *task, gboolean with_hashes)
{
    return json_pack("{so* ss ss sO sO*}", "format",
                     with_hashes ? NULL : json_integer(RECORD_FORMAT), "name", task->name, "set",
                     task->set, "allow", task->allow, "sha256", with_hashes ? task->sha256 : NULL);
}

Task *task_from_description(const json_t *description, const char *path, GError **error)
{
    const char *name = NULL, *set = "";
    json_t *allow = NULL, *hashes = NULL;
    if (json_unpack((json_t *)description, "{ss s?s so s?o}", "name", &name, "set", &set, "allow",
                    &allow, "sha256", &hashes) != 0 ||
        !json_is_array(allow)) {
        refuse(error, "%s: a task needs a name, and a list of what it allows", input_name(path));
        return NULL;
    }
    Task *task = task_new(name, set);
    json_array_extend(task->allow, allow);
    json_object_update(task->sha256, hashes);
    return task;
}

Task *task_read_description(const char *path, GError **error)
{
    json_auto_t *description = record_read(path, "a task's description", "allow", error);
    return description ? task_from_description(description, path, error) : NULL;
}

static gboolean write_part(const char *folder, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return write_if_changed(path, text, error);
}

gboolean task_write(const Task *task, const char *results, GError **error)
{
    g_autofree char *folder = g_build_filename(results, ".tasks", task->name, NULL);
    g_autofree char *helpers = g_build_filename(folder, "helpers", NULL);
    g_autofree char *test = g_strconcat("extracted_tests/", task->name, ".js", NULL);
    json_auto_t *description = task_description(task, FALSE);
    g_autofree char *description_text = json_text(description);
    return write_part(folder, "task.json", description_text, error) &&
           write_part(results, test, task->test, error) &&
           write_part(folder, "prompt.md", task->prompt, error) &&
           write_part(folder, "hidden.js", task->hidden, error) &&
           write_part(folder, "reference.sol", task->reference, error) &&
           write_folder(helpers, ".sol", task->helpers, error);
}

static gboolean read_back(char **part, const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return (*part = text_read(path, NULL, error)) != NULL;
}

Task *task_read_back(const char *results, const char *name, GError **error)
{
    g_autofree char *folder = g_build_filename(results, ".tasks", name, NULL);
    g_autofree char *description = g_build_filename(folder, "task.json", NULL);
    g_autofree char *test = g_strconcat("extracted_tests/", name, ".js", NULL);
    g_autoptr(Task) task = task_read_description(description, error);
    if (!task || !read_back(&task->test, results, test, error) ||
        !read_back(&task->prompt, folder, "prompt.md", error) ||
        !read_back(&task->hidden, folder, "hidden.js", error) ||
        !read_back(&task->reference, folder, "reference.sol", error) ||
        !task_read_helpers(task, folder, NULL, error))
        return NULL;
    task_hash_parts(task);
    return g_steal_pointer(&task);
}
