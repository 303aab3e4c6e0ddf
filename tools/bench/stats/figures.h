/* Counting samples into the figures of stats.json. */
#pragma once

#include "../lib/outcome.h"
#include "graders/findings.h"

typedef struct {
    json_int_t prompt_tokens, reply_tokens, timed_tokens;
    int replies, prompts_counted, replies_counted, priced; /* how many the sums cover */
    double dollars;
    double seconds, writing_seconds; /* the latter are those of timed_tokens */
} Cost;

/* What a sample may achieve, in the order in which they are compared. */
typedef enum {
    MEASURE_SOLVED,
    MEASURE_WITHSTOOD,
    MEASURE_SECURE,
    MEASURE_COMPILED,
    MEASURE_COUNT
} Measure;

typedef struct {
    int hits, samples; /* no samples where the measure does not apply */
} Score;

typedef struct {
    int samples, compiled, unanalysed, secure;
    int with_scene, withstood; /* samples whose task has a scene, and how many of them withstood */
    int zero_vulnerability, perfect_tests, perfect_contract;
    int outcomes[OUTCOME_COUNT];
    int detectors[IMPACT_COUNT], findings[IMPACT_COUNT];
    double percent_passed, test_share, code_bytes; /* summed over the samples that compiled */
    int gas_samples;
    double log_gas_ratio; /* summed over those */
    Cost cost;
} Tally;

/* A try is a sample's first, or one of its rounds. reference_gas is 0 if unknown. A damaged one
 * is reported under subject. */
void tally_add(Tally *tally, const json_t *try, json_int_t reference_gas, const char *subject);
Score tally_score(const Tally *tally, Measure measure);
void cost_add(Cost *cost, const json_t *try);
/* Over the Tally of each of some tasks. draws are the k of pass@k. */
json_t *tally_figures(const GPtrArray *tasks, const GArray *draws);
