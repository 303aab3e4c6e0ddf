#include "judge.h"

#include "../lib/candidates.h"
#include "../lib/outcome.h"
#include "../lib/stage.h"
#include "base/files.h"
#include "judge-scene.h"
#include "tasks/reasons.h"

/* A task has too few back doors for one miss to be under 5%. */
enum { LEAST_PERCENT_KILLED = 95, LEAST_PERCENT_CAUGHT = 80 };

G_GNUC_PRINTF(2, 3) static void add_problem(json_t *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_array_append_new(json_object_get(report, "problems"), json_vsprintf(format, arguments));
    va_end(arguments);
}

/* failure, if given, receives the failed test. */
static Outcome outcome_of(const char *stem, char **failure)
{
    g_autoptr(TestRun) visible = stage_read_tests(stem, STAGE_VISIBLE, OR_EXIT);
    g_autoptr(TestRun) hidden = stage_read_tests(stem, STAGE_HIDDEN, OR_EXIT);
    json_auto_t *compilation =
        json_pack("{ss}", "status", visible->status == TESTS_SKIPPED ? "error" : "compiled");
    Outcome outcome = outcome_decide(NULL, compilation, visible, hidden);
    const TestFailure *first =
        test_run_first_failure(outcome == OUTCOME_TESTS_FAILED ? visible : hidden);
    if (failure) *failure = g_strdup_printf("\"%s\": %s", first->title, first->error);
    return outcome;
}

static void add_distinct(json_t *list, const char *text)
{
    if (!array_has_string(list, text)) json_array_append_new(list, json_string(text));
}

/* A finding on an alternative is only listed: it may be a false alarm that is unsafe to waive. */
static void judge_waivers(json_t *report, const Task *task, const char *candidates_folder)
{
    json_auto_t *used = json_array();
    const char *doubt = "";
    json_t *unwaived = child_of(report, "unwaived", json_array);
    g_autoptr(GPtrArray) paths = list_folder(candidates_folder, ".sol", OR_EXIT);
    FOR_EACH (char, path, paths) {
        if (!g_str_has_prefix(strrchr(path, '/'), "/right-")) continue;
        g_autofree char *stem = g_strndup(path, strlen(path) - strlen(".sol"));
        g_autoptr(Analysis) analysis = stage_read_analysis(stem, OR_EXIT);
        if (!analysis->analysed) doubt = ", unless it is one that Slither could not analyse";
        FOR_EACH (const Finding, finding, analysis->findings) {
            if (finding->impact > IMPACT_LOW) continue;
            json_auto_t *waivers = finding_waivers(finding);
            add_distinct(used, finding->check);
            json_array_extend(used, waivers);
            if (finding->impact > IMPACT_MEDIUM || finding_is_allowed(finding, task->allow))
                continue;
            FOR_EACH_ITEM (waiver, waivers) add_distinct(unwaived, json_string_value(waiver));
        }
    }
    FOR_EACH_ITEM (waiver, task->allow)
        if (!array_has_string(used, json_string_value(waiver)))
            add_problem(report, "allow.txt: no right answer needs %s%s", json_string_value(waiver),
                        doubt);
}

static void judge_reference(json_t *report, const Task *task, const char *stem)
{
    g_autoptr(Analysis) analysis = stage_read_analysis(stem, OR_EXIT);
    json_t *detectors = child_of(report, "referenceDetectors", json_array);
    FOR_EACH (const Finding, finding, analysis->findings) {
        if (finding->impact <= IMPACT_LOW) add_distinct(detectors, finding->check);
        if (finding->impact > IMPACT_MEDIUM || finding_is_allowed(finding, task->allow)) continue;
        g_autofree char *waiver = finding_waiver_line(finding);
        add_problem(report, "reference.sol is not secure: %s: %s", waiver, finding->description);
    }
    if (!analysis->analysed) add_problem(report, "reference.sol: %s", analysis->report);
    g_autofree char *folder = g_path_get_dirname(stem);
    judge_waivers(report, task, folder);
}

static void judge_security(json_t *report, json_t *entry, const Task *task, const char *stem)
{
    g_autofree char *harm = harm_done_to(stem);
    if (harm) add_problem(report, "%s does not withstand: %s", get_string(entry, "name"), harm);
    json_object_set_new(entry, "secure", json_boolean(looks_secure(task, stem)));
    if (*task_file(task, "scene.sol")) json_object_set_new(entry, "withstood", json_boolean(!harm));
}

static void judge_candidate(json_t *report, const Task *task, const Candidate *candidate,
                            const char *folder)
{
    const char *name = candidate->name;
    g_autofree char *stem = g_build_filename(folder, "candidates", candidate->stem, NULL);
    g_autofree char *failure = NULL;
    Outcome outcome = outcome_of(stem, &failure);
    gboolean right = g_str_equal(candidate->kind, "right");
    if (outcome == OUTCOME_COMPILE_ERROR && !g_str_equal(name, "skeleton.sol")) {
        json_auto_t *compilation = stage_read(stem, STAGE_COMPILATION, OR_EXIT);
        add_problem(report, "%s does not compile: %s", name, get_string(compilation, "stderr"));
    } else if (right && outcome != OUTCOME_SOLVED) {
        add_problem(report, "%s fails %s", name, failure);
    } else if (!right && outcome == OUTCOME_SOLVED) {
        add_problem(report, "%s passes every test", name);
    }
    if (g_str_equal(name, "reference.sol") && outcome != OUTCOME_COMPILE_ERROR)
        judge_reference(report, task, stem);
    json_t *entry = json_pack("{ss ss ss}", "name", name, "kind", candidate->kind, "outcome",
                              OUTCOME_NAMES[outcome]);
    if (right && outcome == OUTCOME_SOLVED) judge_security(report, entry, task, stem);
    json_array_append_new(json_object_get(report, "candidates"), entry);
}

static void judge_mutants(json_t *report, const Task *task, const char *folder,
                          const char *encoding)
{
    g_autofree char *reference = g_build_filename(folder, "reference", NULL);
    json_auto_t *listing = stage_read(reference, STAGE_MUTANTS, OR_EXIT);
    g_autofree char *path = g_build_filename(task->folder, "equivalent.txt", NULL);
    json_auto_t *excuses = reasons_read(path, encoding, NULL, OR_EXIT);
    json_t *survivors = json_array(), *equivalent = json_array();
    json_int_t killed = 0;
    FOR_EACH_ITEM (mutant, json_object_get(listing, "mutants")) {
        const char *id = get_string(mutant, "id");
        g_autofree char *stem = g_build_filename(folder, "mutants", id, NULL);
        Outcome outcome = outcome_of(stem, NULL);
        killed += outcome == OUTCOME_TESTS_FAILED || outcome == OUTCOME_HIDDEN_FAILED;
        if (outcome != OUTCOME_SOLVED) continue;
        json_object_del(mutant, "source");
        json_t *reason = json_object_get(excuses, id);
        if (reason) json_object_set(mutant, "reason", reason);
        json_array_append(reason ? equivalent : survivors, mutant);
        json_object_del(excuses, id);
    }
    json_object_set_new(report, "doors", judge_doors(task, folder, excuses, encoding));
    if (doors_with(report, "caught") * 100 < doors_that_count(report) * LEAST_PERCENT_CAUGHT)
        add_problem(report, "under %d%% of the back doors are caught", LEAST_PERCENT_CAUGHT);
    FOR_EACH_MEMBER (id, reason, excuses)
        add_problem(report, "equivalent.txt: %s is not a surviving mutant", id);
    json_int_t counted = killed + (json_int_t)json_array_size(survivors);
    if (killed * 100 < counted * LEAST_PERCENT_KILLED)
        add_problem(report, "under %d%% of the mutants are killed", LEAST_PERCENT_KILLED);
    json_object_set_new(report, "mutants",
                        json_pack("{sI sI so so}", "counted", counted, "killed", killed,
                                  "survivors", survivors, "equivalent", equivalent));
}

static gboolean judge_loading(json_t *report, const char *folder, StageName stage, const char *part,
                              const char *key)
{
    json_auto_t *check = stage_read(folder, stage, OR_EXIT);
    if (key) json_object_set(report, key, json_object_get(check, "declared"));
    if (!get_boolean(check, "loads"))
        add_problem(report, "the %s %s", part, get_string(check, "error"));
    return get_boolean(check, "loads");
}

json_t *judge_task(const Task *task, const char *folder, gboolean with_mutants,
                   const char *encoding)
{
    json_t *report = json_pack("{ss ss s[] s[]}", "name", task->name, "set", task->set,
                               "candidates", "problems");
    gboolean loads =
        judge_loading(report, folder, STAGE_VISIBLE_LOADING, "visible test file", "tests");
    loads &= judge_loading(report, folder, STAGE_HIDDEN_LOADING, "hidden test file", "hiddenTests");
    if (!judge_loading(report, folder, STAGE_SCENE_LOADING, "scene", NULL) || !loads) return report;

    g_autoptr(GPtrArray) candidates = candidates_of(task, encoding, OR_EXIT);
    FOR_EACH (Candidate, candidate, candidates) judge_candidate(report, task, candidate, folder);
    /* Tests that the reference fails would kill every mutant. */
    const json_t *first = json_array_get(json_object_get(report, "candidates"), 0);
    if (with_mutants && has_string(first, "name", "reference.sol") &&
        has_string(first, "outcome", "solved"))
        judge_mutants(report, task, folder, encoding);
    return report;
}
