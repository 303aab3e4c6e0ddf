/* A source as an agent is shown it. */
#pragma once

#include "graders/stages.h"

/* The same for a seed and a name in every release. */
GRand *random_for(gint64 seed, const char *name);
/* With the functions of each contract in another order, unless random is NULL. */
char *shuffled(const char *source, GRand *random);
/* Without comments, and with the harmless changes that the seed chooses. */
Sample *disguised(const Task *task, const char *source, gint64 seed, GError **error);
/* The signatures of its public functions and getters, in alphabetical order. */
json_t *abi_summary(const char *source);
