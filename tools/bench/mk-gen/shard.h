/* One of several machines' shares of a run. */
#pragma once

#include "plan.h"

/* Reads "I/N"; NULL is the whole run. */
void shard_choose(Plan *plan, const char *shard);
/* The same for all shards that may run at once: those of one matrix, with the same stamps. */
char *shard_signature(const Plan *plan);
/* Drops the other shards' samples. */
void shard_keep_own(Plan *plan);
/* As plan_path, for what shards do not share. mk/run.mk calls its folder OWN. */
char *shard_path(const Plan *plan, const char *name);
