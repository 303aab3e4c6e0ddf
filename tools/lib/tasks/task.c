#include "task.h"

#include "base/files.h"
#include "base/text.h"
#include "base/tree.h"
#include "task-files.h"

enum { MAX_NAME_BYTES = 100 };

Task *task_new(const char *name, const char *set)
{
    Task *task = g_new(Task, 1);
    *task = (Task){ g_strdup(name), g_strdup(set), .allow = json_array(), .sha256 = json_object() };
    return task;
}

void task_free(Task *task)
{
    char *const texts[] = { task->name,   task->set,    task->set_version,
                            task->origin, task->folder, task->prompt };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    json_decref(task->allow);
    json_decref(task->sha256);
    json_decref(task->files);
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

const char *task_file(const Task *task, const char *name)
{
    return get_string(task->files, name);
}

const char *task_tests_name(const Task *task, const char *suite)
{
    FOR_EACH_MEMBER (name, text, task->files)
        if (is_tests_file(name, suite)) return name;
    return g_str_equal(suite, "test") ? "test.js" : "hidden.js";
}

static void hash_text(Task *task, const char *part, const char *text)
{
    g_autofree char *hash = text_sha256(text);
    if (*text) json_object_set_new(task->sha256, part, json_string(hash));
}

static void hash_files(Task *task, const char *part, const json_t *files)
{
    g_autofree char *hash = json_object_size(files) ? json_sha256(files) : NULL;
    if (hash) json_object_set_new(task->sha256, part, json_string(hash));
}

/* Whatever else lies beside the tests counts among their helpers. */
void task_hash_parts(Task *task)
{
    const char *test = task_tests_name(task, "test"), *hidden = task_tests_name(task, "hidden");
    const char *const apart[] = {
        test, hidden, "reference.sol", "skeleton.sol", "scene.sol", NULL
    };
    json_auto_t *parts = json_pack("{s{} s{} s{}}", "context", "hidden", "helpers");
    FOR_EACH_MEMBER (name, text, task->files) {
        gboolean helper = g_str_has_prefix(name, "helpers/");
        const char *part = g_str_has_prefix(name, "context/") || g_str_equal(name, "path.txt")
                               ? "context"
                           : g_str_has_prefix(name, "hidden/") ? "hidden"
                                                               : "helpers";
        g_autofree char *key =
            helper ? g_strdup(name + strlen("helpers/")) : g_strconcat("../", name, NULL);
        if (!g_strv_contains(apart, name)) json_object_set(json_object_get(parts, part), key, text);
    }
    hash_text(task, "prompt", task->prompt);
    hash_text(task, "test", task_file(task, test));
    hash_text(task, "hidden", task_file(task, hidden));
    if (json_object_size(json_object_get(parts, "hidden")))
        copy_member(json_object_get(parts, "hidden"), task->files, hidden);
    hash_files(task, "hidden", json_object_get(parts, "hidden"));
    hash_files(task, "helpers", json_object_get(parts, "helpers"));
    hash_text(task, "reference", task_file(task, "reference.sol"));
    hash_files(task, "context", json_object_get(parts, "context"));
    hash_text(task, "skeleton", task_file(task, "skeleton.sol"));
    hash_text(task, "scene", task_file(task, "scene.sol"));
}

/* "allow" holds only whole detectors, which is what its readers expect. */
json_t *task_description(const Task *task, gboolean with_hashes)
{
    json_t *description = json_pack("{so* ss ss ss* s[] sO*}", "format",
                                    with_hashes ? NULL : json_integer(RECORD_FORMAT), "name",
                                    task->name, "set", task->set, "setVersion", task->set_version,
                                    "allow", "sha256", with_hashes ? task->sha256 : NULL);
    FOR_EACH_ITEM (waiver, task->allow) {
        gboolean scoped = json_is_string(waiver) && strchr(json_string_value(waiver), '(');
        json_array_append(child_of(description, scoped ? "allowIn" : "allow", json_array), waiver);
    }
    return description;
}

Task *task_from_description(const json_t *description, const char *path, GError **error)
{
    const char *name = NULL, *set = "", *version = NULL;
    json_t *allow = NULL, *hashes = NULL;
    if (json_unpack((json_t *)description, "{ss s?s s?s so s?o}", "name", &name, "set", &set,
                    "setVersion", &version, "allow", &allow, "sha256", &hashes) != 0 ||
        !json_is_array(allow)) {
        refuse(error, "%s: a task needs a name, and a list of what it allows", input_name(path));
        return NULL;
    }
    Task *task = task_new(name, set);
    task->set_version = g_strdup(version);
    json_array_extend(task->allow, allow);
    json_array_extend(task->allow, json_object_get(description, "allowIn"));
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

/* The copy has both files of tests and a scene, if empty, so that every task has the same recipes.
 */
static gboolean write_copy(const Task *task, const char *results, GError **error)
{
    g_autofree char *folder = g_build_filename(results, TASK_COPIES, task->name, NULL);
    json_auto_t *files =
        json_pack("{ss ss ss ss}", "scene.sol", "", task_tests_name(task, "test"), "",
                  task_tests_name(task, "hidden"), "", "prompt.md", task->prompt);
    json_object_update(files, task->files);
    return write_tree(folder, files, error);
}

gboolean task_write(const Task *task, const char *results, GError **error)
{
    const char *test = task_tests_name(task, "test");
    g_autofree char *folder = g_build_filename(results, ".tasks", task->name, NULL);
    g_autofree char *extracted =
        g_strconcat("extracted_tests/", task->name, test + strlen("test"), NULL);
    g_autofree char *helpers = g_build_filename(folder, "helpers", NULL);
    json_auto_t *contracts = files_under(task->files, "helpers/");
    json_auto_t *description = task_description(task, FALSE);
    g_autofree char *description_text = json_text(description);
    return write_part(folder, "task.json", description_text, error) &&
           write_part(results, extracted, task_file(task, test), error) &&
           write_part(folder, "prompt.md", task->prompt, error) &&
           write_part(folder, "hidden.js", task_file(task, "hidden.js"), error) &&
           write_part(folder, "reference.sol", task_file(task, "reference.sol"), error) &&
           write_tree(helpers, contracts, error) && write_copy(task, results, error);
}

Task *task_read_back(const char *results, const char *name, GError **error)
{
    g_autofree char *description = g_build_filename(results, ".tasks", name, "task.json", NULL);
    g_autofree char *copy = g_build_filename(results, TASK_COPIES, name, NULL);
    g_autofree char *prompt = g_build_filename(copy, "prompt.md", NULL);
    g_autoptr(Task) task = task_read_description(description, error);
    if (task) task->prompt = text_read(prompt, NULL, error);
    if (task && task->prompt) task->files = task_files_read(copy, NULL, error);
    if (!task || !task->files) return NULL;
    task_hash_parts(task);
    return g_steal_pointer(&task);
}
