/* Stamps turn content into time, which is all that make understands: each holds a hash of what
 * a stage depends on, and is rewritten only when that changes. mk/sample.mk names them too. */
#pragma once

#include "plan.h"

/* Brings the plan's stamps up to date; a dry plan only notes which are stale. */
void stamps_update(const Plan *plan);
/* The same for one more file. FALSE if it is left stale. */
gboolean stamps_write(const Plan *plan, const char *path, const char *text);
/* The stale stamps of a dry plan, each after a space. */
const char *stamps_stale(void);
/* What all the stamps hold, or would. */
const char *stamps_contents(void);
/* The stamps behind a sample's verdict, each after a space. */
char *stamps_of(const Plan *plan, const Sample *sample);
/* What decides whether a task's tests load. */
char *stamps_loading_hash(const Plan *plan, const json_t *task);

gboolean sample_is_done(const Plan *plan, const Sample *sample);
gboolean sample_needs_server(const Plan *plan, const Sample *sample);
