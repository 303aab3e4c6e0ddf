/* Tasks, read from folders and CSV files. */
#pragma once

#include "task.h"

/* An array of Task: those of all paths, in order; "-" is stdin. names, if it has any, lists those
 * to keep, separated by spaces or commas. An error names the place of the task that is unfit. */
GPtrArray *dataset_read(char *const *paths, const char *names, const char *encoding,
                        GError **error);
/* NULL if there is none. */
Task *task_named(const GPtrArray *tasks, const char *name);
