/* What became of a sample. The first that applies is its outcome. */
#pragma once

#include "graders/test-run.h"

typedef enum {
    OUTCOME_REFUSED,
    OUTCOME_CUT_OFF,
    OUTCOME_NO_CODE,
    OUTCOME_COMPILE_ERROR,
    OUTCOME_TESTS_FAILED,
    OUTCOME_HIDDEN_FAILED,
    OUTCOME_SOLVED,
    OUTCOME_COUNT
} Outcome;

extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];

/* From the records of ollama-gen, sol-compile and sol-test. Without hidden, none is solved. */
Outcome outcome_decide(const json_t *generation, const json_t *compilation, const TestRun *visible,
                       const TestRun *hidden);
/* OUTCOME_COUNT if the name is none. */
Outcome outcome_named(const char *name);
