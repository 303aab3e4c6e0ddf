#include "report.h"

#include "base/text.h"

static void set_state(json_t *test, const char *state, const char *error)
{
    json_object_set_new(test, "state", json_string(state));
    json_object_del(test, "error");
    if (!error) return;
    g_autofree char *printable = text_printable_lines(error);
    json_object_set_new(test, "error", json_string(printable));
}

static json_t *new_entry(const char *title, const char *state, const char *error)
{
    g_autofree char *printable = text_printable(title);
    json_t *entry = json_pack("{ss}", "title", printable);
    set_state(entry, state, error);
    return entry;
}

/* A declared test has failed until it is seen to pass, and a later failure still counts. */
static void replay(const Job *job, json_t *tests, json_t *errors)
{
    FOR_EACH_ITEM (event, job->events) {
        FOR_EACH_ITEM (title, json_object_get(event, "declared"))
            json_array_append_new(tests, new_entry(json_string_value(title), "failed", NULL));
        const char *state = get_string(event, "state"), *error = get_string(event, "error");
        json_t *test = json_object_get(event, "test")
                           ? json_array_get(tests, (size_t)get_integer(event, "test"))
                           : NULL;
        if (!test && *state)
            json_array_append_new(errors, new_entry(get_string(event, "title"), "failed", error));
        if (!test || json_object_get(test, "error")) continue;
        set_state(test, state, g_str_equal(state, "failed") ? error : NULL);
        copy_member(test, event, "gas");
    }
    if (job->stopped)
        json_array_append_new(errors, new_entry("The run was stopped", "failed", job->stopped));
}

static void explain_unfinished(json_t *tests, const json_t *errors)
{
    const json_t *cause = json_array_get(errors, json_array_size(errors) - 1);
    g_autofree char *reason =
        cause ? g_strdup_printf("Did not finish. %s: %s", get_string(cause, "title"),
                                get_string(cause, "error"))
              : g_strdup("Did not finish.");
    FOR_EACH_ITEM (test, tests)
        if (has_string(test, "state", "failed") && !json_object_get(test, "error"))
            set_state(test, "failed", reason);
}

static int count_state(const json_t *tests, const char *state)
{
    int count = 0;
    FOR_EACH_ITEM (test, tests) count += has_string(test, "state", state);
    return count;
}

/* Mocha's summary without its timings. Scripts take the first "N passing", so it comes first. */
static char *readable_report(const json_t *tests, const json_t *errors)
{
    GString *report = g_string_new(NULL);
    int failing = count_state(tests, "failed"), pending = count_state(tests, "pending");
    g_string_append_printf(report, "\n  %d passing\n", count_state(tests, "passed"));
    if (pending) g_string_append_printf(report, "  %d pending\n", pending);
    if (failing || json_array_size(errors))
        g_string_append_printf(report, "  %d failing\n",
                               failing ? failing : (int)json_array_size(errors));
    json_auto_t *failures = json_copy((json_t *)tests);
    if (!failing) json_array_extend(failures, (json_t *)errors);
    int number = 0;
    FOR_EACH_ITEM (failure, failures)
        if (has_string(failure, "state", "failed"))
            g_string_append_printf(report, "\n  %d) %s:\n     %s\n", ++number,
                                   get_string(failure, "title"), get_string(failure, "error"));
    return g_string_free(report, FALSE);
}

json_t *report_not_run(const char *status, const char *reason)
{
    return json_pack("{si ss si ss ss si si s[] s[]}", "format", RECORD_FORMAT, "status", status,
                     "returnCode", 1, "stdout", "", "stderr", reason, "passed", 0, "failed", 0,
                     "tests", "errors");
}

json_t *report_of_run(const Job *job)
{
    json_t *tests = json_array(), *errors = json_array();
    replay(job, tests, errors);
    explain_unfinished(tests, errors);
    int passed = count_state(tests, "passed"), failed = count_state(tests, "failed");
    gboolean success = passed > 0 && failed == 0 && json_array_size(errors) == 0;
    g_autofree char *report = readable_report(tests, errors);
    g_autofree char *stopped = text_printable(job->stopped ? job->stopped : "");
    return json_pack("{si ss si ss ss si si so so}", "format", RECORD_FORMAT, "status",
                     success ? "passed" : "failed", "returnCode",
                     success ? 0 : CLAMP(failed, 1, 255), "stdout", report, "stderr", stopped,
                     "passed", passed, "failed", failed, "tests", tests, "errors", errors);
}
