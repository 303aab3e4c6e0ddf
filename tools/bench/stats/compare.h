/* Whether one model, or run, is better than another on the tasks that they share. */
#pragma once

#include "study.h"

extern const char *const MEASURE_NAMES[MEASURE_COUNT];

/* A less B, in their final results. Exits 1 if they share no task. */
json_t *compare_models(const StudyModel *a, const char *a_name, const StudyModel *b,
                       const char *b_name);
/* Each model less each later one, with p corrected for the number of pairs. */
json_t *compare_all_pairs(const GPtrArray *models);
/* An array of comparisons: of each model that both runs have, or of their only models. */
json_t *compare_runs(const char *a_path, const char *b_path);
char *comparisons_in_words(const json_t *comparisons);
