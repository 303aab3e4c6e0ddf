/* The contracts that a task's tests are tried on, other than mutants. */
#pragma once

#include "tasks/task.h"

typedef struct {
    const char *kind; /* right, wrong, empty or door */
    char *name;       /* for people */
    char *stem;       /* of its files in the folder of the check */
    char *source;
} Candidate;

/* An array of Candidate. */
GPtrArray *candidates_of(const Task *task, const char *encoding, GError **error);
/* The reference with each back door: those that sol-mutate's record lists, and those of doors/.
 * None if the task has no scene. */
GPtrArray *candidate_doors(const Task *task, const json_t *mutants, const char *encoding,
                           GError **error);
/* A map of file names to text. */
json_t *candidate_sources(const GPtrArray *candidates);
