/* A run whose samples are replies made elsewhere. */
#pragma once

#include "plan.h"

/* Plans a sample for each reply in the file, and returns the replies. Those to other tasks are
 * refused, unless only some tasks were asked for. */
json_t *import_plan(Plan *plan, Models *models, const GPtrArray *tasks);
/* Stores each as the answer to its sample's request. */
void import_store(const Plan *plan, const json_t *replies);
