#include "survey.h"

#include "base/files.h"
#include "base/tree.h"
#include "solidity/members.h"
#include "solidity/outline.h"
#include "solidity/selection.h"
#include "solidity/solidity.h"

const char *survey_name(const Survey *survey, const char *path)
{
    const char *name = path_within(path, survey->project->config->root),
               *packages = strstr(path, "/node_modules/");
    return name ? name : packages ? packages + 1 : NULL;
}

static void add_test(Survey *survey, const char *path, const json_t *entries, json_t *scripts)
{
    TestFile test = { g_strdup(path), project_closure(survey->project, entries), scripts };
    g_ptr_array_add(survey->tests, g_memdup2(&test, sizeof test));
}

static char *script_at(const char *importer, const char *import)
{
    g_autofree char *folder = g_path_get_dirname(importer),
                    *path = g_canonicalize_filename(import, folder);
    for (const char *const *end = (const char *[]){ "", ".js", ".ts", ".cjs", ".mjs", ".json",
                                                    "/index.js", "/index.ts", NULL };
         *end; end++) {
        g_autofree char *file = g_strconcat(path, *end, NULL);
        if (g_file_test(file, G_FILE_TEST_IS_REGULAR)) return g_steal_pointer(&file);
    }
    return NULL;
}

/* Not what a build generates, which holds the answer's bytecode. */
static void add_script(json_t *scripts, const char *path)
{
    static Pattern relative = {
        .source = "\\b(?:require\\s*+\\(|from|import)\\s*+[\"'](\\.\\.?(?:/[^\"'\\n]*+)?)[\"']"
    };
    static Pattern generated = { .source = "/(?:typechain(?:-types)?|artifacts|cache)/" };
    if (json_object_get(scripts, path) || pattern_test(&generated, path)) return;
    g_autofree char *text = text_read(path, NULL, OR_EXIT);
    json_object_set_new(scripts, path, json_string(text));
    for (Match match = { 0 }; pattern_next(&relative, text, strlen(text), &match);) {
        g_autofree char *import = match_text(&match, text, 1), *file = script_at(path, import);
        if (file) add_script(scripts, file);
    }
}

/* By the name of each contract, the file that defines it. */
static json_t *definitions_in(const Project *project)
{
    json_t *files = json_object();
    FOR_EACH_MEMBER (path, text, project->texts) {
        g_autoptr(GPtrArray) items = members_of(json_string_value(text));
        FOR_EACH (const Member, item, items)
            if (item->members &&
                (!json_object_get(files, item->key) || array_has_string(project->entries, path)))
                json_object_set_new(files, item->key, json_string(path));
    }
    return files;
}

/* A test may get a contract by its name, and import nothing. */
static void add_named(json_t *entries, const json_t *definitions, const char *text)
{
    json_auto_t *names = solidity_names_quoted(text);
    FOR_EACH_MEMBER (name, mark, names)
        json_array_append(entries, json_object_get(definitions, name));
}

static void add_mocha_tests(Survey *survey, const json_t *definitions)
{
    static Pattern scripts = { .source = "(?:(?<!node_modules)/|\\.[cm]?[jt]s)\\z" };
    static Pattern declares = { .source =
                                    "(?m)^(?:describe|context|contract|it)(?:\\.\\w++)?\\s*+\\(" };
    const char *folder = survey->project->config->tests;
    json_auto_t *files = folder ? read_tree(folder, &scripts, NULL, OR_EXIT) : NULL;
    FOR_EACH_MEMBER (name, text, files) {
        if (!pattern_test(&declares, json_string_value(text))) continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        json_t *loaded = json_object();
        json_auto_t *entries = json_array();
        add_script(loaded, path);
        FOR_EACH_MEMBER (script, code, loaded)
            add_named(entries, definitions, json_string_value(code));
        add_test(survey, path, entries, loaded);
    }
}

Survey survey_open(const char *path)
{
    if (!file_exists(path)) refuse_errno(OR_EXIT, path);
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    g_autoptr(ProjectConfig) config = project_config_read(full, OR_EXIT);
    Survey survey = { project_open((char *[]){ config->root, NULL },
                                   &(Scope){ .tests = TRUE, .alone = TRUE }, OR_EXIT),
                      g_ptr_array_new() };
    json_auto_t *definitions = definitions_in(survey.project);
    FOR_EACH_ITEM (entry, survey.project->entries) {
        const char *file = json_string_value(entry),
                   *text = get_string(survey.project->texts, file);
        if (!g_str_has_suffix(file, ".t.sol")) continue;
        json_auto_t *entries = json_pack("[O]", entry);
        if (strstr(text, "getCode") || strstr(text, "deployCode"))
            add_named(entries, definitions, text);
        add_test(&survey, file, entries, NULL);
    }
    if (config->kind == PROJECT_HARDHAT) add_mocha_tests(&survey, definitions);
    return survey;
}

json_t *survey_targets(const Survey *survey, const char *path)
{
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    json_t *targets = json_array();
    FOR_EACH_ITEM (entry, survey->project->entries) {
        const char *file = json_string_value(entry),
                   *text = get_string(survey->project->texts, file);
        if (!path_within(file, full) ||
            (project_is_test(survey->project, file) && !g_str_equal(file, full)))
            continue;
        g_autofree char *skeleton = outline_to_fill(text);
        if (!g_str_equal(skeleton, text)) json_array_append(targets, entry);
    }
    return targets;
}

static json_int_t rank_of(const TestFile *test, const char *target)
{
    const char *own = strrchr(target, '/') + 1, *name = strrchr(test->path, '/') + 1;
    gsize length = strcspn(own, ".");
    gboolean named = g_ascii_strncasecmp(own, name, length) == 0 && !g_ascii_islower(name[length]);
    return (named ? name[length] != '.' : 2 + get_integer(test->sources, target)) * MAX_TREE_FILES +
           (json_int_t)json_object_size(test->sources);
}

static int compare_ranks(gconstpointer left, gconstpointer right, gpointer target)
{
    json_int_t a = rank_of(*(TestFile *const *)left, target),
               b = rank_of(*(TestFile *const *)right, target);
    return (a > b) - (a < b);
}

GPtrArray *survey_tests_reaching(const Survey *survey, const char *target)
{
    GPtrArray *tests = g_ptr_array_new();
    FOR_EACH (TestFile, test, survey->tests)
        if (json_object_get(test->sources, target)) g_ptr_array_add(tests, test);
    g_ptr_array_sort_with_data(tests, compare_ranks, (gpointer)target);
    return tests;
}
