/* How far a run has come. */
#pragma once

#include "plan.h"

/* Done, pending and failed samples by model, and why each failed. */
char *status_of_samples(const Plan *plan, const GPtrArray *samples);
/* Lists the verdicts that are up to date in a file, and says how many are not. */
char *status_list_finished(const Plan *plan, const GPtrArray *samples, const char *path);
