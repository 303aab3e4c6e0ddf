#include "outcome.h"

#include "models/finish.h"

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = { "refused",       "cut_off",      "no_code",
                                                   "compile_error", "tests_failed", "hidden_failed",
                                                   "solved" };

Outcome outcome_decide(const json_t *generation, const json_t *compilation, const TestRun *visible,
                       const TestRun *hidden)
{
    if (!has_string(compilation, "status", "compiled")) {
        FinishKind finish = finish_kind(get_string(generation, "finishReason"));
        if (finish == FINISH_REFUSED) return OUTCOME_REFUSED;
        if (finish == FINISH_CUT_OFF) return OUTCOME_CUT_OFF;
        return has_string(compilation, "status", "no_code") ? OUTCOME_NO_CODE
                                                            : OUTCOME_COMPILE_ERROR;
    }
    if (!test_run_allows(visible)) return OUTCOME_TESTS_FAILED;
    gboolean solved =
        hidden && (hidden->status == TESTS_PASSED ||
                   (hidden->status == TESTS_ABSENT && visible->status == TESTS_PASSED));
    return solved ? OUTCOME_SOLVED : OUTCOME_HIDDEN_FAILED;
}

Outcome outcome_named(const char *name)
{
    Outcome outcome = 0;
    while (outcome < OUTCOME_COUNT && !g_str_equal(OUTCOME_NAMES[outcome], name)) outcome++;
    return outcome;
}
