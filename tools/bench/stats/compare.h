/* Whether one model, or run, is better than another on the tasks that they share. */
#pragma once

#include "study.h"

/* A less B, in their final results. Exits 1 if they share no task. */
json_t *compare_models(const StudyModel *a, const char *a_name, const StudyModel *b,
                       const char *b_name);
/* An array of comparisons: of each model that both runs have, or of their only models. */
json_t *compare_runs(const char *a_path, const char *b_path);
char *comparisons_in_words(const json_t *comparisons);
