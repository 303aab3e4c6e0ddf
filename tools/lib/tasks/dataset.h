/* Tasks, read from folders and CSV files. */
#pragma once

#include "task.h"

typedef struct {
    const char *names; /* if it has any, the tasks to keep, separated by spaces or commas */
    const char *encoding;
    gboolean hide_tests; /* keep the visible tests out of the prompts */
} DatasetOptions;

/* An array of Task: those of all paths, in order; "-" is stdin. An error names the place of the
 * task that is unfit. */
GPtrArray *dataset_read(char *const *paths, const DatasetOptions *options, GError **error);
/* NULL if there is none. */
Task *task_named(const GPtrArray *tasks, const char *name);
/* Whether it is a task of the audit's report mode; and whether it is one, or a folder of them. */
gboolean is_audit_task(const char *folder);
gboolean is_audit_dataset(const char *path);
