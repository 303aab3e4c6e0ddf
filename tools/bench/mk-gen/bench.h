/* The benchmark: models by tasks by iterations. */
#pragma once

#include "plan.h"

typedef struct {
    Plan *plan;
    GPtrArray *tasks;
    json_t *left_out; /* task name to the reason */
    json_t *imported; /* the replies, in an import */
} Bench;

/* Writes nothing. Takes tasks. */
Bench bench_plan(Orders *orders, GPtrArray *tasks);
/* Drops the tasks whose tests are known not to load, as they would count against every model. */
void bench_leave_out(Bench *bench);
/* The samples of this shard, or all. */
GPtrArray *bench_samples(const Bench *bench);
/* The same for all shards that may run at once: those of one matrix, with the same keys. */
char *bench_signature(const Bench *bench);
/* Locks the results, stores what is imported, and writes the Makefile. */
void bench_install(Bench *bench);
/* The same, and then makes all that is missing. Returns the exit status. */
int bench_run(Bench *bench);
