/* The contracts that Mocha tests deploy, besides the reply's. */
#include "mocha.h"

#include "build.h"
#include "solidity/solidity.h"
#include "tasks/task-files.h"

static gboolean add_build(json_t *builds, char *path)
{
    if (!path) return FALSE;
    json_array_append_new(builds, json_string(path));
    g_free(path);
    return TRUE;
}

/* Without a context, all the helpers are compiled, apart from the reply and its compiler. */
static json_t *build_helpers(const Suite *suite, GError **rejection)
{
    json_auto_t *helpers = files_under(suite->files, "helpers/");
    json_auto_t *texts = json_object();
    FOR_EACH_MEMBER (file, text, helpers) {
        g_autofree char *name = g_strconcat("contracts/helpers/", file, NULL);
        if (g_str_has_suffix(name, ".sol")) json_object_set(texts, name, text);
    }
    const Compiler pinned = { .imports = (char *)"openzeppelin" };
    json_auto_t *builds = json_array();
    if (!json_object_size(texts) ||
        add_build(builds,
                  build_sources(suite, &pinned, &(Sources){ .texts = texts }, TRUE, rejection)))
        return json_pack("{sO}", "builds", builds);
    g_prefix_error(rejection, "its helpers do not compile: ");
    return NULL;
}

/* By name, whether each has code. */
static json_t *definitions_in(const char *source)
{
    static Pattern definition = { .source = SOLIDITY_DEFINITION };
    g_autofree char *code = solidity_mask(source);
    gsize length = strlen(code);
    json_t *names = json_object();
    for (Match match = { 0 }; pattern_next(&definition, code, length, &match);)
        json_object_setn(names, code + match.start[2], match.end[2] - match.start[2],
                         json_boolean(code[match.start[1]] != 'i'));
    return names;
}

/* Those of its definitions that the tests name go to meant, and then the file to entries. */
static void add_entry(json_t *entries, json_t *meant, const json_t *named, const char *file,
                      const char *source)
{
    json_auto_t *defined = definitions_in(source);
    FOR_EACH_MEMBER (name, has_code, defined) {
        if (!json_object_get(named, name)) continue;
        json_array_append_new(meant, json_sprintf("%s:%s", file, name));
        if (!array_has_string(entries, file)) json_array_append_new(entries, json_string(file));
    }
}

/* A bare name means a helper before a hidden file, that before the project's, and a library last.
 */
static json_t *find_entries(const Suite *suite, const json_t *scripts, json_t *meant)
{
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH_MEMBER (name, script, scripts)
        g_string_append_printf(text, "%s\n", get_string(script, "bare"));
    json_auto_t *named = solidity_names_quoted(text->str);
    json_auto_t *files = build_files_named_in(suite, text->str);
    g_autofree char *tests = g_path_get_basename(suite->file);
    json_t *entries = json_array();
    for (int rank = 0; rank < 3; rank++) {
        FOR_EACH_ITEM (item, files) {
            const char *file = json_string_value(item);
            g_autofree char *hidden = g_strconcat("hidden/", file, NULL),
                            *context = g_strconcat("context/", file, NULL);
            gboolean is_hidden =
                g_str_has_prefix(tests, "hidden.") && json_object_get(suite->files, hidden);
            if (rank == (is_of_a_library(file) ? 0 : 1 + is_hidden) &&
                !g_str_equal(file, suite->project->place))
                add_entry(entries, meant, named, file,
                          get_string(suite->files, is_hidden ? hidden : context));
        }
    }
    FOR_EACH_MEMBER (name, source, suite->files)
        if (g_str_has_prefix(name, "helpers/") && g_str_has_suffix(name, ".sol"))
            add_entry(entries, meant, named, name, json_string_value(source));
    return entries;
}

/* What the task asks for is the reply's even if the reply lacks it, or a namesake would pass the
 * tests in its place. */
static void add_own_contracts(const Suite *suite, json_t *meant)
{
    const char *place = suite->project->place, *model = get_string(suite->files, "reference.sol");
    json_auto_t *defined =
        definitions_in(*model ? model : get_string(suite->files, "skeleton.sol"));
    if (!json_object_size(defined)) {
        g_autofree char *file = g_path_get_basename(place);
        json_object_setn(defined, file, strlen(file) - strlen(".sol"), json_true());
    }
    FOR_EACH_MEMBER (name, has_code, defined)
        if (json_is_true(has_code))
            json_array_append_new(meant, json_sprintf("%s:%s", place, name));
}

static gboolean imports_reply(const Suite *suite, const json_t *entry)
{
    json_auto_t *entries = json_pack("[O]", entry);
    json_auto_t *sources = task_project_sources(suite->project, entries, NULL, OR_EXIT);
    return json_object_get(sources, suite->project->place) != NULL;
}

static gboolean is_about_the_version(const GError *error)
{
    return strstr(error->message, "requires different compiler version") != NULL;
}

/* As in a project with several compilers, a file whose pragma excludes the reply's gets its own. */
static gboolean build_apart(const Suite *suite, const json_t *entries, json_t *builds,
                            GError **rejection)
{
    g_autoptr(GError) cause = NULL;
    if (!json_array_size(entries) || add_build(builds, build_files(suite, entries, &cause)))
        return TRUE;
    if (!is_about_the_version(cause)) return refuse(rejection, "%s", cause->message);
    if (json_array_size(entries) == 1) {
        Suite any = *suite;
        any.compiler.version = (char *)"auto";
        any.compiler.native = NULL;
        return add_build(builds, build_files(&any, entries, rejection));
    }
    FOR_EACH_ITEM (entry, entries) {
        json_auto_t *alone = json_pack("[O]", entry);
        if (!build_apart(suite, alone, builds, rejection)) return FALSE;
    }
    return TRUE;
}

/* Leaves the reference in the reply's place. With no reference, nothing speaks against the task. */
static gboolean build_with_reference(const Suite *suite, const json_t *entries, GError **rejection)
{
    const char *reference = get_string(suite->files, "reference.sol");
    if (!*reference) return TRUE;
    Suite original = *suite;
    original.compiler.version = NULL; /* the reply's pragma may have chosen it */
    original.compiler = task_project_compiler(suite->project, &original.compiler);
    task_project_lay(suite->project, suite->project->place, reference);
    g_autofree char *path = build_files(&original, entries, rejection);
    return path != NULL;
}

static gboolean build_with_reply(const Suite *suite, const json_t *entries, json_t *contracts,
                                 GError **rejection)
{
    if (!json_array_size(entries)) return TRUE;
    if (!suite->compilation) return build_with_reference(suite, entries, rejection);
    g_autoptr(GError) cause = NULL;
    if (add_build(json_object_get(contracts, "builds"), build_files(suite, entries, &cause)))
        return TRUE;
    if (suite->load_only) return refuse(rejection, "%s", cause->message);
    json_object_set_new(contracts, "broken", json_string(cause->message));
    return build_with_reference(suite, entries, rejection);
}

json_t *contracts_build(const Suite *suite, const json_t *scripts, GError **rejection)
{
    if (!suite->project->has_context) return build_helpers(suite, rejection);
    json_t *builds = json_array(), *meant = json_array();
    json_auto_t *contracts =
        json_pack("{so ss so}", "builds", builds, "place", suite->project->place, "meant", meant);
    json_auto_t *entries = find_entries(suite, scripts, meant);
    add_own_contracts(suite, meant);

    /* What does not depend on the reply is compiled once for all of them. */
    if (!suite->compilation) task_project_lay(suite->project, suite->project->place, "");
    json_auto_t *apart = json_array();
    json_auto_t *together = json_array();
    FOR_EACH_ITEM (entry, entries)
        json_array_append(imports_reply(suite, entry) ? together : apart, entry);
    if (build_apart(suite, apart, builds, rejection) &&
        build_with_reply(suite, together, contracts, rejection))
        return json_incref(contracts);
    g_prefix_error(rejection, "the contracts that it deploys do not compile: ");
    return NULL;
}
