/* A run of tests, as sol-test writes it. */
#pragma once

#include "base/record.h"

typedef enum {
    TESTS_PASSED,
    TESTS_FAILED,
    TESTS_SKIPPED, /* nothing was compiled */
    TESTS_ABSENT,  /* there are none */
    TESTS_STATUS_COUNT
} TestStatus;

typedef struct {
    const char *title, *error;
} TestFailure;

typedef struct {
    json_t *record; /* what it was read from, which holds its text */
    TestStatus status;
    json_int_t passed, failed;
    json_int_t gas;      /* of all the tests that passed */
    GPtrArray *errors;   /* a TestFailure for each that belongs to no test, such as a hook's */
    GPtrArray *failures; /* one for each failed test; if none failed, those errors */
} TestRun;

TestRun *test_run_parse(json_t *record, const char *subject, GError **error);
void test_run_free(TestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestRun, test_run_free)

/* With empty text if nothing failed. */
const TestFailure *test_run_first_failure(const TestRun *run);
/* Whether it passed, or there are no tests. */
gboolean test_run_allows(const TestRun *run);
/* Of the tests of both, from 0 to 1. hidden may be NULL. */
double share_passed(const TestRun *visible, const TestRun *hidden);
/* test_run_allows, for each of these records of sol-test. paths may be NULL. */
gboolean test_runs_all_passed(char *const *paths, GError **error);
