/* Whether a task's tests tell right contracts from wrong ones. */
#pragma once

#include "tasks/task.h"

/* From the files that the plan of the check has made in folder. The task falls short if the
 * report's "problems" has any. */
json_t *judge_task(const Task *task, const char *folder, gboolean with_mutants,
                   const char *encoding);
