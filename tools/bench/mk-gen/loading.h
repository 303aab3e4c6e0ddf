/* A task whose tests cannot load would count against every model, so it is left out. */
#pragma once

#include "plan.h"

/* Returns rules for the checks that have not been made yet. When there are none, returns NULL,
 * having moved the tasks that failed theirs from the plan's tasks to its left_out. */
char *loading_sort_out(Plan *plan);
