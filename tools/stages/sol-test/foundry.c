/* Foundry's kind of test: compiling it with a guarded reply, and deciding whose fault it is if that
 * fails. */
#include "../lib/foundry-settings.h"
#include "../lib/guarded.h"
#include "base/files.h"
#include "build.h"
#include "foundry-batches.h"
#include "foundry-tests.h"
#include "runs.h"
#include "shadow.h"

typedef struct {
    const Suite *suite;
    json_t *files; /* that hold suites */
    Guarded reply;
    json_t *artifacts;
} Build;

static json_t *suite_files(const Suite *suite)
{
    json_t *files = json_pack("[s]", suite->entry);
    json_auto_t *imports = task_project_imports(suite->project, suite->entry);
    FOR_EACH_ITEM (import, imports)
        if (g_str_has_suffix(json_string_value(import), ".t.sol") &&
            !g_str_equal(json_string_value(import), suite->project->place))
            json_array_append(files, import);
    return files;
}

/* Takes all, and returns those that are not left out, each with its settings. */
static json_t *tests_to_run(const Suite *suite, json_t *all, const json_t *texts,
                            GError **rejection)
{
    json_auto_t *taken = all;
    json_auto_t *outline = outline_of(texts);
    json_auto_t *tests = json_array();
    FOR_EACH_ITEM (test, taken) {
        if (json_object_get(suite->left_out, get_string(test, "title"))) continue;
        json_auto_t *profile = json_deep_copy(suite->project->project->config->profile);
        g_autofree char *comments = outline_comments(outline, test);
        settings_add_inline(profile, comments);
        json_t *settings = settings_for_edr(profile, rejection);
        if (!settings) return NULL;
        json_object_set_new(test, "settings", settings);
        json_array_append(tests, test);
    }
    return json_incref(tests);
}

/* Takes events. A NULL job is one that never reached the worker. */
static Job *declared(Job *job, const json_t *tests, json_t *events)
{
    json_t *titles = json_array();
    FOR_EACH_ITEM (test, tests) json_array_append(titles, json_object_get(test, "title"));
    if (!job) job = g_memdup2(&(Job){ .transcript = g_string_new(NULL) }, sizeof(Job));
    job->events = events;
    json_array_insert_new(events, 0, json_pack("{so}", "declared", titles));
    return job;
}

/* The tests as they are with this in the reply's place. */
static json_t *tests_with(const Suite *suite, const char *stand_in, GError **rejection)
{
    Compiler compiler = suite->compiler;
    /* A reply's pragma may have chosen the version, and must not put the tests at fault. */
    if (!suite->load_only) {
        compiler.version = (char *)"auto";
        compiler = task_project_compiler(suite->project, &compiler);
    }
    task_project_lay(suite->project, suite->project->place, stand_in);
    g_auto(Closure) closure = closure_of(suite, suite->entry, OR_EXIT);
    json_auto_t *files = suite_files(suite);
    closure_prepare(suite, &closure, OR_EXIT);
    g_autofree char *path = build_sources(
        suite, &compiler, &(Sources){ closure.texts, closure.remappings, NULL }, TRUE, rejection);
    if (!path) return NULL;
    g_autoptr(GString) record = read_bytes(path, OR_EXIT);
    json_auto_t *artifacts =
        artifacts_in(slice_member(slice_member(slice_of(record->str), "output"), "contracts"), "");
    return tests_of_artifacts(artifacts, files);
}

/* The tests that there are, whatever the reply. With no reference, only a parser can blame them. */
static json_t *tests_without_reply(const Suite *suite, GError **rejection)
{
    const char *reference = get_string(suite->files, "reference.sol");
    const char *skeleton = get_string(suite->files, "skeleton.sol");
    g_autoptr(GError) cause = NULL;
    json_t *tests = !*reference && *skeleton ? tests_with(suite, skeleton, NULL) : NULL;
    if (!tests) tests = tests_with(suite, reference, &cause);
    if (cause && (*reference || g_str_has_prefix(cause->message, "ParserError")))
        return refuse_null(rejection, "does not load: %s", cause->message);
    g_auto(Closure) closure = closure_of(suite, suite->entry, OR_EXIT);
    json_auto_t *files = suite_files(suite);
    return tests_to_run(suite, tests ? tests : tests_of_texts(closure.texts, files), closure.texts,
                        rejection);
}

/* What vm.getCode may ask for. A string may be just a label, so a file need not compile. */
static void add_named_files(const Build *build, const json_t *test_texts)
{
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH_MEMBER (name, source, test_texts)
        if (!strstr(name, "forge-std/")) g_string_append(text, json_string_value(source));
    if (!strstr(text->str, "Code")) return;
    json_auto_t *named = build_files_named_in(build->suite, text->str);
    json_auto_t *helpers = build_helpers_named_in(build->suite, text->str);
    json_array_extend(named, helpers);
    FOR_EACH_ITEM (file, named) {
        const char *name = json_string_value(file);
        if (json_object_get(test_texts, name) || g_str_equal(name, build->suite->project->place))
            continue;
        json_auto_t *artifacts = guarded_compile(&build->reply, name, NULL, OR_EXIT);
        json_array_extend(build->artifacts, artifacts);
    }
}

static gboolean build_all(Build *build, const Closure *tests, GError **failure)
{
    const Suite *suite = build->suite;
    const char *place = suite->project->place;
    if (!guarded_open(&build->reply, suite, failure, OR_EXIT)) return FALSE;
    json_auto_t *test_texts = json_copy(tests->texts);
    json_object_del(test_texts, place);
    const char *name = shadowing_name(build->reply.ast, test_texts, build->files);
    if (name)
        return refuse(failure, "The reply declares %s, a name that belongs to the tests.", name);
    build->artifacts = json_object_get(tests->texts, place)
                           ? json_array()
                           : guarded_artifacts(&build->reply, failure, OR_EXIT);
    json_auto_t *of_tests =
        build->artifacts ? guarded_compile(&build->reply, suite->entry, failure, OR_EXIT) : NULL;
    if (!of_tests) return FALSE;
    json_array_extend(build->artifacts, of_tests);
    add_named_files(build, test_texts);
    return TRUE;
}

static void build_clear(Build *build)
{
    json_decref(build->files);
    guarded_clear(&build->reply);
    json_decref(build->artifacts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Build, build_clear)

/* The reply's failure, if any, is the error of every test. */
static Job *without_running(const Suite *suite, const GError *failure, GError **rejection)
{
    json_auto_t *tests = tests_without_reply(suite, rejection);
    if (!tests) return NULL;
    return declared(NULL, tests, failure ? all_failed(tests, failure->message) : json_array());
}

Job *foundry_run(const Suite *suite, GError **rejection)
{
    if (suite->load_only) return without_running(suite, NULL, rejection);
    g_auto(Closure) closure = closure_of(suite, suite->entry, OR_EXIT);
    g_auto(Build) build = { .suite = suite, .files = suite_files(suite) };
    g_autoptr(GError) failure = NULL;
    if (!build_all(&build, &closure, &failure)) return without_running(suite, failure, rejection);
    json_auto_t *tests = tests_to_run(suite, tests_of_artifacts(build.artifacts, build.files),
                                      closure.texts, rejection);
    if (!tests) return NULL;
    Job *job = batches_run(suite, build.artifacts, tests, json_object_size(build.reply.texts) > 0);
    return declared(job, tests, job->events);
}
