/* Counting samples into the figures of stats.json. */
#pragma once

#include "../lib/findings.h"
#include "../lib/outcome.h"

typedef struct {
    int samples, compiled, unanalysed, secure;
    int zero_vulnerability, perfect_tests, perfect_contract;
    int outcomes[OUTCOME_COUNT];
    int detectors[IMPACT_COUNT], findings[IMPACT_COUNT];
    double percent_passed; /* summed over the samples that compiled */
} Tally;

void tally_add(Tally *tally, const json_t *sample);
json_t *tally_figures(const Tally *tally);
