/* Finding a dead server or a missing model before anything is asked. */
#pragma once

#include "plan.h"

/* Whether all that these samples have still to ask can be asked. ollama-gen says why not. */
gboolean servers_check(const Plan *plan, const GPtrArray *samples);
/* Leaves those whose first replies are stored. */
void servers_drop_unanswered(const Plan *plan, GPtrArray *samples);
