#include "dataset.h"

#include "base/error.h"
#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"
#include "dataset-csv.h"

enum { MAX_NAME_BYTES = 100 };

gboolean task_name_is_safe(const char *name)
{
    if (!*name || strlen(name) > MAX_NAME_BYTES || *name == '.' || *name == '-') return FALSE;
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_isalnum(c) && !g_unichar_ismark(c) && !strchr("_.-", *at)) return FALSE;
    }
    return TRUE;
}

/* Editors differ about the end of a file; the prompt must not. */
static char *read_optional(const char *folder, const char *name, const char *encoding)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!file_exists(path)) return g_strdup("");
    g_autofree char *text = g_strchomp(text_read(path, encoding, OR_EXIT));
    return g_strconcat(text, *text ? "\n" : "", NULL);
}

json_t *reasons_read(const char *path, const char *encoding)
{
    static Pattern entry = { .source = "^([\\w.-]++)[\\s:#,;-]*+(.*)" };
    json_t *reasons = json_object();
    g_autofree char *text = file_exists(path) ? text_read(path, encoding, OR_EXIT) : g_strdup("");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        const char *line = g_strstrip(lines[i]);
        Match match;
        if (!*line || *line == '#') continue;
        if (!pattern_find(&entry, line, strlen(line), 0, &match) || !match_has(&match, 2))
            fail("%s: line %d: expected a name, a colon and the reason", path, i + 1);
        json_object_setn_new(reasons, line, match.end[1], json_string(line + match.start[2]));
    }
    return reasons;
}

static json_t *read_allowed(const char *folder, const char *encoding)
{
    g_autofree char *path = g_build_filename(folder, "allow.txt", NULL);
    json_auto_t *reasons = reasons_read(path, encoding);
    json_t *detectors = json_array();
    FOR_EACH_MEMBER (detector, reason, reasons)
        json_array_append_new(detectors, json_string(detector));
    return detectors;
}

static json_t *read_helpers(const char *folder, const char *encoding)
{
    json_t *helpers = json_object();
    g_autofree char *helper_folder = g_build_filename(folder, "helpers", NULL);
    g_autoptr(GPtrArray) paths = list_folder(helper_folder, ".sol", OR_EXIT);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_filename_display_basename(paths->pdata[i]);
        g_autofree char *text = text_read(paths->pdata[i], encoding, OR_EXIT);
        json_object_set_new(helpers, name, json_string(text));
    }
    return helpers;
}

static json_t *read_task_folder(const char *folder, const char *encoding)
{
    g_autofree char *full = g_canonicalize_filename(folder, NULL);
    g_autofree char *parent = g_path_get_dirname(full);
    g_autofree char *name = g_filename_display_basename(full);
    g_autofree char *set = g_filename_display_basename(parent);
    g_autofree char *specification = read_optional(folder, "prompt.md", encoding);
    g_autofree char *test = read_optional(folder, "test.js", encoding);
    g_autofree char *hidden = read_optional(folder, "hidden.js", encoding);
    g_autofree char *reference = read_optional(folder, "reference.sol", encoding);
    if (!g_utf8_validate(folder, -1, NULL)) fail("%s: the path is not UTF-8", folder);
    if (!*specification) fail("%s: the task has no prompt: prompt.md is missing or empty", folder);
    if (!*test) fail("%s: the task has no test: test.js is missing or empty", folder);

    g_autofree char *fenced = text_fenced("js", test);
    g_autofree char *prompt =
        g_strconcat(specification, "\nThe contract must pass these tests:\n\n", fenced, NULL);
    return json_pack("{ss ss ss ss ss ss ss so so ss*}", "name", name, "set", set, "origin", folder,
                     "folder", folder, "prompt", prompt, "test", test, "hidden", hidden, "helpers",
                     read_helpers(folder, encoding), "allow", read_allowed(folder, encoding),
                     "reference", *reference ? reference : NULL);
}

static json_t *read_folder(const char *folder, const char *encoding)
{
    g_autofree char *prompt = g_build_filename(folder, "prompt.md", NULL);
    g_autofree char *test = g_build_filename(folder, "test.js", NULL);
    if (file_exists(prompt) || file_exists(test))
        return json_pack("[o]", read_task_folder(folder, encoding));
    json_t *tasks = json_array();
    g_autoptr(GPtrArray) entries = list_folder(folder, "", OR_EXIT);
    for (guint i = 0; i < entries->len; i++)
        if (g_file_test(entries->pdata[i], G_FILE_TEST_IS_DIR))
            json_array_append_new(tasks, read_task_folder(entries->pdata[i], encoding));
    return tasks;
}

static json_t *read_csv(const char *path, const char *encoding)
{
    g_autofree char *text = text_read(path, encoding, OR_EXIT);
    g_autofree char *name = g_filename_display_name(input_name(path));
    g_autoptr(GError) error = NULL;
    json_t *tasks = dataset_csv_parse(text, name, &error);
    if (!tasks) fail("%s: %s", name, error->message);
    return tasks;
}

/* Names that differ only in case would share a folder on some file systems. */
static void check_names(const json_t *tasks)
{
    json_auto_t *origins = json_object();
    FOR_EACH_ITEM (task, tasks) {
        const char *name = get_string(task, "name"), *origin = get_string(task, "origin");
        if (!task_name_is_safe(name))
            fail("%s: the name '%.120s' is unsafe in a path or a Makefile; use up to %d letters, "
                 "digits, '_', '.' or '-', starting with a letter or digit",
                 origin, name, MAX_NAME_BYTES);
        g_autofree char *folded = g_utf8_casefold(name, -1);
        if (json_object_get(origins, folded))
            fail("%s: duplicate name '%s', first used in %s", origin, name,
                 get_string(origins, folded));
        json_object_set_new(origins, folded, json_string(origin));
    }
}

json_t *dataset_read(char *const *paths, const char *encoding)
{
    json_t *tasks = json_array();
    for (char *const *operand = paths; *operand; operand++) {
        const char *path = g_str_equal(*operand, "-") ? NULL : *operand;
        json_auto_t *found = path && g_file_test(path, G_FILE_TEST_IS_DIR)
                                 ? read_folder(path, encoding)
                                 : read_csv(path, encoding);
        if (json_array_size(found) == 0) fail("%s: holds no task", input_name(path));
        json_array_extend(tasks, found);
    }
    check_names(tasks);
    return tasks;
}

void dataset_keep(json_t *tasks, const char *names)
{
    g_auto(GStrv) wanted = text_words(names ? names : "");
    if (!wanted[0]) return;
    json_auto_t *present = json_array();
    for (size_t i = json_array_size(tasks); i-- > 0;) {
        json_t *name = json_object_get(json_array_get(tasks, i), "name");
        json_array_append(present, name);
        if (!g_strv_contains((const char **)wanted, json_string_value(name)))
            json_array_remove(tasks, i);
    }
    for (char **name = wanted; *name; name++)
        if (!array_has_string(present, *name)) fail("TASKS: DATASET has no task named %s", *name);
}
