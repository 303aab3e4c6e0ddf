#include "suite.h"

#include "base/files.h"
#include "base/tree.h"
#include "tasks/task-files.h"

/* A task's folder, or its copy among the results, and not just any that holds a test. */
static gboolean is_a_tasks(const Suite *suite)
{
    g_autofree char *name = g_path_get_basename(suite->file);
    return is_tests_file(name, "test") || is_tests_file(name, "hidden") ||
           g_str_equal(name, "scene.sol");
}

static gboolean read_files(Suite *suite, const char *helpers, GError **error)
{
    static Pattern sources = { .source = "^[^/]+\\.sol\\z" };
    g_autofree char *prompt = g_build_filename(suite->folder, "prompt.md", NULL);
    gboolean of_a_task = is_a_tasks(suite) && file_exists(prompt);
    suite->files = of_a_task ? task_files_read(suite->folder, NULL, error) : json_object();
    if (!suite->files) return FALSE;
    suite->project = task_project_open(is_a_tasks(suite) ? suite->folder : NULL, error);
    if (!suite->project) return FALSE;
    /* A task's own folder of helpers may have gone to its set. */
    if (helpers && !of_a_task && !g_file_test(helpers, G_FILE_TEST_IS_DIR))
        return refuse(error, "%s: not a folder", helpers);
    json_auto_t *given = helpers ? read_tree(helpers, &sources, NULL, error) : json_object();
    if (!given) return FALSE;
    FOR_EACH_MEMBER (file, text, given) {
        g_autofree char *name = g_strconcat("helpers/", file, NULL);
        json_object_set(suite->files, name, text);
    }
    const char *left_out = get_string(suite->files, "left-out.json");
    suite->left_out = *left_out ? json_parse(left_out, strlen(left_out)) : json_object();
    return json_is_object(suite->left_out) ||
           refuse(error, "%s/left-out.json: expected an object of tests' titles and the reasons",
                  suite->folder);
}

static void lay_tests(Suite *suite)
{
    g_autofree char *file = g_path_get_basename(suite->file);
    gboolean hidden = is_tests_file(file, "hidden");
    FOR_EACH_MEMBER (name, value, suite->files) {
        const char *text = json_string_value(value);
        g_autofree char *beside = g_strconcat("test/", name, NULL);
        if (!g_str_has_suffix(name, ".sol") || g_str_has_prefix(name, "context/") ||
            g_str_equal(name, "reference.sol"))
            continue;
        if (g_str_has_prefix(name, "helpers/")) task_project_lay(suite->project, name, text);
        if (!g_str_has_prefix(name, "hidden/"))
            task_project_lay(suite->project, beside, text);
        else if (hidden)
            task_project_lay(suite->project, name + strlen("hidden/"), text);
    }
    if (!suite->is_scene && !g_str_has_suffix(file, ".sol")) return;
    suite->entry = g_strconcat("test/", suite->is_scene ? "scene.sol" : file, NULL);
    task_project_lay(suite->project, suite->entry, suite->source);
}

/* Something must stand in the reply's place for Solidity tests to compile. */
static gboolean compile_stand_in(Suite *suite, GError **error)
{
    const char *source = get_string(suite->files, "reference.sol");
    if (!*source) source = get_string(suite->files, "skeleton.sol");
    if (!*source || (!suite->project->has_context && !g_str_has_suffix(suite->file, ".sol")))
        return TRUE;
    g_autofree char *record = task_project_compile(suite->project, source, &suite->compiler,
                                                   &suite->limits, suite->folder, error);
    json_auto_t *summary = record ? compilation_summary(record, suite->folder, error) : NULL;
    if (has_string(summary, "status", "compiled")) suite->compilation = g_steal_pointer(&record);
    return summary != NULL;
}

/* The tests are compiled as the reply was, and with the same text. */
static gboolean adopt_reply(Suite *suite, GError **error)
{
    static json_t *summary, *input;
    summary = compilation_summary(suite->compilation, suite->subject, error);
    if (!has_string(summary, "status", "compiled") ||
        (!suite->project->has_context && !suite->entry))
        return summary != NULL;
    input = slice_parse(slice_member(slice_of(suite->compilation), "input"));
    const json_t *reply =
        json_object_get(json_object_get(input, "sources"), compilation_place(summary));
    task_project_lay(suite->project, suite->project->place, get_string(reply, "content"));
    suite->compiler.version = (char *)get_string(summary, "solcVersion");
    suite->compiler.settings = json_object_get(input, "settings");
    return TRUE;
}

static gboolean read_compilation(Suite *suite, const char *path, GError **error)
{
    if (suite->load_only)
        return !*suite->source || suite->is_scene || compile_stand_in(suite, error);
    GString *bytes = read_bytes(path, error);
    if (bytes) suite->compilation = g_string_free(bytes, FALSE);
    return bytes != NULL;
}

gboolean suite_open(Suite *suite, const char *compilation, const char *helpers, GError **error)
{
    suite->folder = g_path_get_dirname(suite->file);
    suite->subject = suite->load_only ? suite->file : input_name(compilation);
    /* Before the tests are laid: a reply cannot import them. */
    if (!read_files(suite, helpers, error) || !read_compilation(suite, compilation, error))
        return FALSE;
    lay_tests(suite);
    suite->compiler = task_project_compiler(suite->project, &suite->compiler);
    return !suite->compilation || adopt_reply(suite, error);
}
