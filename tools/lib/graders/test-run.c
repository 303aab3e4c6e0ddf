#include "test-run.h"

#include "base/fields.h"

static const char *const STATUS_NAMES[TESTS_STATUS_COUNT] = { "passed", "failed", "skipped",
                                                              "absent" };

static gboolean add_failure(GPtrArray *failures, const json_t *entry, const char *subject,
                            GError **error)
{
    TestFailure *failure = g_new0(TestFailure, 1);
    g_ptr_array_add(failures, failure);
    const Field fields[] = { FIELD("title", &failure->title),
                             FIELD("error", &failure->error),
                             { 0 } };
    return fields_read(entry, fields, subject, "a failed test", error);
}

static gboolean add_test(TestRun *run, const json_t *test, const char *subject, GError **error)
{
    const char *state = "";
    json_int_t gas = 0;
    const Field fields[] = { FIELD("state", &state), OPTIONAL_FIELD("gas", &gas), { 0 } };
    if (!fields_read(test, fields, subject, "a test", error)) return FALSE;
    run->gas += gas;
    return !g_str_equal(state, "failed") || add_failure(run->failures, test, subject, error);
}

TestRun *test_run_parse(json_t *record, const char *subject, GError **error)
{
    g_autoptr(TestRun) run = g_new(TestRun, 1);
    *run = (TestRun){ .record = json_incref(record),
                      .errors = g_ptr_array_new_with_free_func(g_free),
                      .failures = g_ptr_array_new_with_free_func(g_free) };
    const char *status = "";
    const json_t *tests = NULL, *errors = NULL;
    const Field fields[] = {
        FIELD("status", &status), FIELD("passed", &run->passed), FIELD("failed", &run->failed),
        FIELD("tests", &tests),   FIELD("errors", &errors),      { 0 },
    };
    if (!fields_read(record, fields, subject, "a run of tests", error)) return NULL;
    while (!g_str_equal(status, STATUS_NAMES[run->status]))
        if (++run->status == TESTS_STATUS_COUNT)
            return refuse_null(error, "%s: damaged: no run of tests has the status '%s'", subject,
                               status);
    FOR_EACH_ITEM (test, tests)
        if (!add_test(run, test, subject, error)) return NULL;
    FOR_EACH_ITEM (entry, errors)
        if (!add_failure(run->errors, entry, subject, error)) return NULL;
    if (run->failures->len == 0)
        FOR_EACH (const TestFailure, failure, run->errors)
            g_ptr_array_add(run->failures, g_memdup2(failure, sizeof *failure));
    return g_steal_pointer(&run);
}

void test_run_free(TestRun *run)
{
    json_decref(run->record);
    g_ptr_array_unref(run->errors);
    g_ptr_array_unref(run->failures);
    g_free(run);
}

const TestFailure *test_run_first_failure(const TestRun *run)
{
    static const TestFailure none = { "", "" };
    return run->failures->len ? run->failures->pdata[0] : &none;
}

gboolean test_run_allows(const TestRun *run)
{
    return run->status == TESTS_PASSED || run->status == TESTS_ABSENT;
}

double share_passed(const TestRun *visible, const TestRun *hidden)
{
    json_int_t passed = visible->passed + (hidden ? hidden->passed : 0);
    json_int_t failed = visible->failed + (hidden ? hidden->failed : 0);
    return passed > 0 ? (double)passed / (double)(passed + failed) : 0;
}

gboolean test_runs_all_passed(char *const *paths, GError **error)
{
    for (; paths && *paths; paths++) {
        json_auto_t *record = record_read(*paths, "the output of sol-test", "tests", error);
        g_autoptr(TestRun) run = record ? test_run_parse(record, *paths, error) : NULL;
        if (!run || !test_run_allows(run)) return FALSE;
    }
    return TRUE;
}
