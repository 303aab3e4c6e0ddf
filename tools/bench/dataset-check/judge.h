/* Whether a task's tests tell right contracts from wrong ones. */
#pragma once

#include "base/record.h"

/* From the files that mk/check.mk has made in folder. The task falls short if the report's
 * "problems" has any. */
json_t *judge_task(const json_t *task, const char *folder, gboolean with_mutants,
                   const char *encoding);
