/* Tasks, read from folders and CSV files.
 *
 * A task is a JSON object: name, set, origin (where it was read, for messages), prompt (as sent),
 * test, hidden, helpers (file name to text), allow (detector names) and, if it has them, folder
 * and reference. */
#pragma once

#include "base/record.h"

/* The tasks of all paths, in order. Exits 1, naming the place, on any that is unfit. */
json_t *dataset_read(char *const *paths, const char *encoding);
/* Keeps the tasks in a list of names separated by spaces or commas; an empty list keeps all. */
void dataset_keep(json_t *tasks, const char *names);
gboolean task_name_is_safe(const char *name);
/* The lines of a file of `key: reason` lines, as an object. A missing file has none. */
json_t *reasons_read(const char *path, const char *encoding);
