/* The contracts that a task's tests are tried on, other than mutants. */
#pragma once

#include "base/record.h"

/* An array of {kind, name, file, source}: kind is right, wrong or empty; name is for people; file
 * is the source's name in the folder of the check. */
json_t *candidates_of(const json_t *task, const char *encoding);
