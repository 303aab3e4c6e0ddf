/* The contracts that a task's tests are tried on, other than mutants. */
#pragma once

#include "tasks/task.h"

typedef struct {
    const char *kind; /* right, wrong or empty */
    char *name;       /* for people */
    char *stem;       /* of its files in the folder of the check */
    char *source;
} Candidate;

/* An array of Candidate. */
GPtrArray *candidates_of(const Task *task, const char *encoding, GError **error);
/* The same, as a map of file names to text. */
json_t *candidate_sources(const Task *task, const char *encoding, GError **error);
