/* What run.json tells of a run before its replies are read: versions, settings, models and tasks.
 */
#pragma once

#include "plan.h"

json_t *description_of(const Orders *orders, const GPtrArray *tasks, json_t *left_out,
                       const GPtrArray *samples);
