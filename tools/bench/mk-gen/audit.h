/* Audit tasks: models by tasks by seeds, and the proofs of check-dataset. */
#pragma once

#include "plan.h"

/* Returns the exit status. */
int audit_run(Orders *orders);

/* Plans a proof of each task at path that is among wanted, or of all if that is empty, and adds
 * their names to found. */
void audit_plan_proofs(Plan *plan, const char *path, char *const *wanted, json_t *found);
/* Plans a proof of a benchmark task's flaws, if it has any. */
void audit_plan_flaws(Plan *plan, const Task *task);
