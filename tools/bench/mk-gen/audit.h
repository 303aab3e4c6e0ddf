/* Audit tasks: models by tasks by seeds, and the proofs of check-dataset. */
#pragma once

#include "plan.h"

/* Returns the exit status. */
int audit_run(Orders *orders);

gboolean is_audit_dataset(const char *path);
/* Plans a proof of each task at path that is among wanted, or of all if that is empty, and adds
 * their names to found. */
void audit_plan_proofs(Plan *plan, const char *path, char *const *wanted, json_t *found);
