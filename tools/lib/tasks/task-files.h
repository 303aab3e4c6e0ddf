/* Reading the files of a task's folder that grading needs. */
#pragma once

#include "base/record.h"

/* As Task has them. */
json_t *task_files_read(const char *folder, const char *encoding, GError **error);
/* Those of files whose names start with prefix, named without it. */
json_t *files_under(const json_t *files, const char *prefix);
/* Whether a name is that of a task's "test" or "hidden" file, in one of the kinds. */
gboolean is_tests_file(const char *name, const char *suite);
/* Whether a file of the project is a dependency's. */
gboolean is_of_a_library(const char *name);
