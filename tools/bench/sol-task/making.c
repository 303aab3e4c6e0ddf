#include "making.h"

#include "base/files.h"
#include "base/slots.h"
#include "base/text.h"
#include "base/tree.h"
#include "draft.h"
#include "solidity/selection.h"
#include "trial.h"

/* The project's own code that every sample compiles again. Through Yul that is far slower. */
enum { MOST_BYTES = 150000, MOST_BYTES_VIA_IR = 40000, MOST_RERUNS = 3, REASON_BYTES = 300 };

typedef struct {
    const Order *order;
    char *folder;   /* of the draft */
    json_t *files;  /* its files */
    json_t *unused; /* reasons, by a test file's name */
    json_t *failed; /* reasons, by a test's title */
} Making;

static void note(json_t *reasons, const char *key, const char *reason)
{
    g_autofree char *start = g_strndup(reason, REASON_BYTES), *line = text_printable(start);
    json_object_set_new(reasons, key, json_string(line));
}

static void leave_out(Making *making, const TestFile *test, const char *reason)
{
    note(making->unused, survey_name(making->order->survey, test->path), reason);
}

/* Foundry's tests have no network here, and just fail. A script would really use it. */
static gboolean uses_network(const TestFile *test)
{
    static Pattern network = {
        .source = "\\b(?:jsonRpcUrl|JsonRpcProvider|WebSocketProvider|getDefaultProvider|fetch\\s*+"
                  "\\(|axios\\b|reset\\s*+\\(\\s*+(?:process|[\"'`]http))"
    };
    FOR_EACH_MEMBER (path, text, test->scripts)
        if (pattern_test(&network, json_string_value(text))) return TRUE;
    return FALSE;
}

static gsize own_bytes(const Project *project, const json_t *sources)
{
    gsize bytes = 0;
    FOR_EACH_MEMBER (path, distance, sources)
        if (project_reviews(project, path))
            bytes += json_string_length(json_object_get(project->texts, path));
    return bytes;
}

static GPtrArray *choose_tests(Making *making)
{
    const Order *order = making->order;
    const Project *project = order->survey->project;
    const json_t *settings =
        json_object_get(project_config_compiler(project->config, order->target, NULL), "settings");
    gsize most = get_boolean(settings, "viaIR") ? MOST_BYTES_VIA_IR : MOST_BYTES;
    g_autoptr(GPtrArray) reaching = survey_tests_reaching(order->survey, order->target);
    GPtrArray *chosen = g_ptr_array_new();
    json_auto_t *sources = json_object();
    FOR_EACH (TestFile, test, reaching) {
        json_auto_t *with = json_copy(sources);
        json_object_update(with, test->sources);
        if (uses_network(test)) {
            leave_out(making, test, "needs the network");
        } else if (chosen->len && !test->scripts != !((TestFile *)chosen->pdata[0])->scripts) {
            leave_out(making, test,
                      "a task has one kind of hidden tests, and nearer ones are of the other");
        } else if (chosen->len && !order->all_tests &&
                   own_bytes(project, with) > MAX(most, own_bytes(project, sources))) {
            leave_out(making, test,
                      "would make every sample slow to compile; ALL_TESTS=yes takes it");
        } else {
            g_ptr_array_add(chosen, test);
            json_object_update(sources, with);
        }
    }
    return chosen;
}

static TestRun *try_tests(Making *making, const GPtrArray *tests, GError **reason)
{
    const Order *order = making->order;
    json_decref(making->files);
    making->files = draft_task(order->survey, order->target, order->name, tests, reason);
    if (!making->files) return NULL;
    g_autofree char *failed = json_dumps(making->failed, JSON_INDENT(2));
    if (json_object_size(making->failed))
        json_object_set_new(making->files, "left-out.json", json_sprintf("%s\n", failed));
    write_tree(making->folder, making->files, OR_EXIT);
    return trial_run(making->folder, draft_tests_name(tests), order->limits, reason);
}

/* One file that does not compile or end would spoil the rest, so then they are added one by one. */
static TestRun *try_what_works(Making *making, GPtrArray *tests)
{
    TestRun *run = tests->len > 1 ? try_tests(making, tests, NULL) : NULL;
    if (run) return run;
    g_autoptr(GPtrArray) candidates = g_ptr_array_copy(tests, NULL, NULL);
    g_ptr_array_set_size(tests, 0);
    FOR_EACH (TestFile, test, candidates) {
        g_autoptr(GError) reason = NULL;
        g_ptr_array_add(tests, test);
        g_clear_pointer(&run, test_run_free);
        run = try_tests(making, tests, &reason);
        if (run) continue;
        leave_out(making, test, reason->message);
        g_ptr_array_remove(tests, test);
    }
    return run || tests->len == 0 ? run : try_tests(making, tests, NULL);
}

/* Tests may lean on each other, so those that are left are tried again. Takes run. */
static TestRun *without_failures(Making *making, const GPtrArray *tests, TestRun *run,
                                 GError **reason)
{
    static Pattern network = { .source = "(?i)fork|\\brpc|no network" };
    for (int reruns = 0; run && run->status != TESTS_PASSED; reruns++) {
        g_autoptr(TestRun) last = run;
        if (reruns == MOST_RERUNS)
            return refuse_null(reason, "the original keeps failing: %s",
                               test_run_first_failure(last)->error);
        FOR_EACH (const TestFailure, failure, last->failures) {
            g_autofree char *why =
                g_strconcat(pattern_test(&network, failure->error) ? "needs the network: "
                                                                   : "the original fails it: ",
                            failure->error, NULL);
            note(making->failed, failure->title, why);
        }
        run = try_tests(making, tests, reason);
    }
    return run;
}

/* What Slither says of the original may be forced on any answer. */
static void add_waivers(Making *making, GString *report)
{
    g_autoptr(Analysis) analysis = trial_analyse(making->folder, making->order->limits);
    json_auto_t *lines = json_object();
    g_autoptr(GString) waivers = g_string_new(NULL);
    FOR_EACH (const Finding, finding, analysis->findings) {
        g_autofree char *line = finding_waiver_line(finding);
        if (finding->impact <= IMPACT_MEDIUM) json_object_set(lines, line, json_true());
    }
    FOR_EACH_MEMBER (line, mark, lines) {
        g_string_append_printf(waivers, "%s: the original has it\n", line);
        g_string_append_printf(report, "  allowed: %s, which Slither finds in the original\n",
                               line);
    }
    if (waivers->len) json_object_set_new(making->files, "allow.txt", json_string(waivers->str));
}

static char *finish(Making *making, const TestRun *run, guint file_count, const char *home)
{
    GString *report = g_string_new(NULL);
    g_string_printf(report, "%s: %lld hidden tests from %u files\n", home, run->passed, file_count);
    FOR_EACH_MEMBER (title, why, making->failed)
        g_string_append_printf(report, "  left out: %s: %s\n", title, json_string_value(why));
    FOR_EACH_MEMBER (file, why, making->unused)
        g_string_append_printf(report, "  left out: %s: %s\n", file, json_string_value(why));
    add_waivers(making, report);
    g_autofree char *partial =
        g_strdup_printf("%s/.partial-%s", making->order->dataset, making->order->name);
    write_tree(partial, making->files, OR_EXIT);
    if (rename(partial, home) != 0) refuse_errno(OR_EXIT, home);
    return g_string_free(report, FALSE);
}

static char *make(Making *making, const char *home, GError **reason)
{
    g_autoptr(GPtrArray) tests = choose_tests(making);
    TestRun *first = try_what_works(making, tests);
    void *unused = json_object_iter(making->unused);
    if (!first && !unused) return refuse_null(reason, "no test reaches it");
    if (!first)
        return refuse_null(reason, "%s: %s", json_object_iter_key(unused),
                           json_string_value(json_object_iter_value(unused)));
    g_autoptr(TestRun) run = without_failures(making, tests, first, reason);
    if (run &&
        trial_skeleton_passes(making->folder, draft_tests_name(tests), making->order->limits))
        return refuse_null(reason, "its tests pass even with its functions' bodies removed");
    return run ? finish(making, run, tests->len, home) : NULL;
}

char *make_task(const Order *order, GError **reason)
{
    g_autofree char *home = g_build_filename(order->dataset, order->name, NULL);
    if (file_exists(home))
        return refuse_null(reason, "%s exists already; choose another NAME", home);
    g_autofree char *drafts = scratch_path("drafts", OR_EXIT),
                    *folder = g_build_filename(drafts, order->name, NULL);
    Making making = { order, folder, NULL, json_object(), json_object() };
    char *report = make(&making, home, reason);
    json_decref(making.files);
    json_decref(making.unused);
    json_decref(making.failed);
    return report;
}
