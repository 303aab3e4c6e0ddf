/* One model's turn at its samples. No one sample can keep it from ending. */
#pragma once

#include "plan.h"

/* Makes the samples, and takes them off the list. One that fails twice, where the rest of the
 * machinery works, is added to set_aside under its name, with the cause. FALSE if any other failed.
 */
gboolean turn_run(Plan *plan, GPtrArray *samples, json_t *set_aside);
