#include "judge.h"

#include "../lib/outcome.h"
#include "candidates.h"
#include "graders/findings.h"
#include "tasks/dataset.h"

enum { LEAST_PERCENT_KILLED = 95 };

G_GNUC_PRINTF(2, 3) static void add_problem(json_t *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_array_append_new(json_object_get(report, "problems"), json_vsprintf(format, arguments));
    va_end(arguments);
}

static json_t *read_result(const char *stem, const char *suffix, const char *key)
{
    g_autofree char *path = g_strconcat(stem, suffix, NULL);
    return record_read(path, "a result of check-dataset", key, OR_EXIT);
}

static TestRun *read_test_run(const char *stem, const char *suffix)
{
    json_auto_t *record = read_result(stem, suffix, "tests");
    return test_run_parse(record, stem, OR_EXIT);
}

/* failure, if given, receives the failed test. */
static Outcome outcome_of(const char *stem, char **failure)
{
    g_autoptr(TestRun) visible = read_test_run(stem, ".hardhat.json");
    g_autoptr(TestRun) hidden = read_test_run(stem, ".hidden.json");
    json_auto_t *compilation =
        json_pack("{ss}", "status", visible->status == TESTS_SKIPPED ? "error" : "compiled");
    Outcome outcome = outcome_decide(NULL, compilation, visible, hidden);
    const TestFailure *first =
        test_run_first_failure(outcome == OUTCOME_TESTS_FAILED ? visible : hidden);
    if (failure) *failure = g_strdup_printf("\"%s\": %s", first->title, first->error);
    return outcome;
}

static void judge_reference(json_t *report, const json_t *task, const char *stem)
{
    json_auto_t *record = read_result(stem, ".slither.json", "findings");
    g_autoptr(Analysis) analysis = analysis_parse(record, stem, OR_EXIT);
    const json_t *allowed = json_object_get(task, "allow");
    json_t *detectors = json_array();
    FOR_EACH (const Finding, finding, analysis->findings) {
        const char *check = finding->check;
        if (finding->impact <= IMPACT_LOW && !array_has_string(detectors, check))
            json_array_append_new(detectors, json_string(check));
        if (finding->impact <= IMPACT_MEDIUM && !array_has_string(allowed, check))
            add_problem(report, "reference.sol is not secure: %s: %s", check, finding->description);
    }
    if (!analysis->analysed) add_problem(report, "reference.sol: %s", analysis->report);
    FOR_EACH_ITEM (check, allowed)
        if (!array_has_string(detectors, json_string_value(check)))
            add_problem(report, "allow.txt: the reference does without %s",
                        json_string_value(check));
    json_object_set_new(report, "referenceDetectors", detectors);
}

static void judge_candidate(json_t *report, const json_t *task, const json_t *candidate,
                            const char *folder)
{
    const char *name = get_string(candidate, "name"), *file = get_string(candidate, "file");
    g_autofree char *stem =
        g_strdup_printf("%s/candidates/%.*s", folder, (int)(strlen(file) - strlen(".sol")), file);
    g_autofree char *failure = NULL;
    Outcome outcome = outcome_of(stem, &failure);
    gboolean right = has_string(candidate, "kind", "right");
    if (outcome == OUTCOME_COMPILE_ERROR) {
        json_auto_t *compilation = read_result(stem, ".solc.json", "errors");
        add_problem(report, "%s does not compile: %s", name, get_string(compilation, "stderr"));
    } else if (right && outcome != OUTCOME_SOLVED) {
        add_problem(report, "%s fails %s", name, failure);
    } else if (!right && outcome == OUTCOME_SOLVED) {
        add_problem(report, "%s passes every test", name);
    }
    if (g_str_equal(name, "reference.sol") && outcome != OUTCOME_COMPILE_ERROR)
        judge_reference(report, task, stem);
    json_array_append_new(json_object_get(report, "candidates"),
                          json_pack("{ss sO ss}", "name", name, "kind",
                                    json_object_get(candidate, "kind"), "outcome",
                                    OUTCOME_NAMES[outcome]));
}

static void judge_mutants(json_t *report, const json_t *task, const char *folder,
                          const char *encoding)
{
    json_auto_t *listing = read_result(folder, "/mutants.json", "mutants");
    g_autofree char *path = g_build_filename(get_string(task, "folder"), "equivalent.txt", NULL);
    json_auto_t *excuses = reasons_read(path, encoding);
    json_t *survivors = json_array(), *equivalent = json_array();
    json_int_t killed = 0;
    FOR_EACH_ITEM (mutant, json_object_get(listing, "mutants")) {
        const char *id = get_string(mutant, "id");
        g_autofree char *stem = g_build_filename(folder, "mutants", id, NULL);
        Outcome outcome = outcome_of(stem, NULL);
        killed += outcome == OUTCOME_TESTS_FAILED || outcome == OUTCOME_HIDDEN_FAILED;
        if (outcome != OUTCOME_SOLVED) continue;
        json_t *reason = json_object_get(excuses, id);
        if (reason) json_object_set(mutant, "reason", reason);
        json_array_append(reason ? equivalent : survivors, mutant);
        json_object_del(excuses, id);
    }
    FOR_EACH_MEMBER (id, reason, excuses)
        add_problem(report, "equivalent.txt: %s is not a surviving mutant", id);
    json_int_t counted = killed + (json_int_t)json_array_size(survivors);
    if (killed * 100 < counted * LEAST_PERCENT_KILLED)
        add_problem(report, "under %d%% of the mutants are killed", LEAST_PERCENT_KILLED);
    json_object_set_new(report, "mutants",
                        json_pack("{sI sI so so}", "counted", counted, "killed", killed,
                                  "survivors", survivors, "equivalent", equivalent));
}

static gboolean judge_loading(json_t *report, const char *folder, const char *suite,
                              const char *key)
{
    g_autofree char *stem = g_build_filename(folder, suite, NULL);
    json_auto_t *check = read_result(stem, ".loading.json", "loads");
    json_object_set(report, key, json_object_get(check, "declared"));
    if (!get_boolean(check, "loads"))
        add_problem(report, "the %s test file %s", suite, get_string(check, "error"));
    return get_boolean(check, "loads");
}

json_t *judge_task(const json_t *task, const char *folder, gboolean with_mutants,
                   const char *encoding)
{
    json_t *report = json_pack("{sO sO s[] s[]}", "name", json_object_get(task, "name"), "set",
                               json_object_get(task, "set"), "candidates", "problems");
    gboolean loads = judge_loading(report, folder, "visible", "tests");
    if (!judge_loading(report, folder, "hidden", "hiddenTests") || !loads) return report;

    json_auto_t *candidates = candidates_of(task, encoding);
    FOR_EACH_ITEM (candidate, candidates) judge_candidate(report, task, candidate, folder);
    /* Tests that the reference fails would kill every mutant. */
    const json_t *first = json_array_get(json_object_get(report, "candidates"), 0);
    if (with_mutants && has_string(first, "name", "reference.sol") &&
        has_string(first, "outcome", "solved"))
        judge_mutants(report, task, folder, encoding);
    return report;
}
