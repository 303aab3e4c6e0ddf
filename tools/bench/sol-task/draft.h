/* The files of a task that stands alone, made from one source of a project. */
#pragma once

#include "survey.h"

/* A map of names in the task's folder to text. tests is an array of TestFile, all of one kind. */
json_t *draft_task(const Survey *survey, const char *target, const char *name,
                   const GPtrArray *tests, GError **error);
/* The name of the file that loads these tests. */
const char *draft_tests_name(const GPtrArray *tests);
