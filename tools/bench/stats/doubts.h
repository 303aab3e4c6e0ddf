/* Warnings of what makes a run's figures doubtful. */
#pragma once

#include "study.h"

/* Of a name that stands for several models, and of a cost that leaves replies out. */
void doubts_warn_of_mixing(const GPtrArray *study);
/* Of a model that many replies were cut off for, with the setting to raise. */
void doubts_warn_of_limits(const GPtrArray *study);
void doubts_warn_of_missing_tasks(const GPtrArray *study);
/* Of a k that a model has too few samples for. */
void doubts_warn_of_draws(const GPtrArray *study, const GArray *draws);
/* Of tasks whose hidden tests differ between two runs, as their run.json tell. Each path is a run's
 * folder, or its data.json. */
void doubts_warn_of_hidden_tests(const char *a_path, const char *b_path);
