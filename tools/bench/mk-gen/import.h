/* A run whose samples are replies made elsewhere. */
#pragma once

#include "plan.h"

/* Plans a sample for each reply in the file, and stores the reply as the answer to that sample's
 * request. Replies to other tasks are refused, unless only some tasks were asked for. */
void import_plan(Plan *plan, const char *path, gboolean some_tasks);
