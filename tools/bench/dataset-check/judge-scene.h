/* What a task's scene makes of right answers and of back doors. */
#pragma once

#include "../lib/candidates.h"

/* The harm that was done to the contract with this stem, with its calls, or NULL. */
char *harm_done_to(const char *stem);
/* What the verdict's "secure" would be, if the contract is solved. */
gboolean looks_secure(const Task *task, const char *stem);
/* The report's "doors". Takes from excuses those that it uses. */
json_t *judge_doors(const Task *task, const char *folder, json_t *excuses, const char *encoding);
/* How many of a report's doors have this outcome: caught, missed, harmless or unsolved. */
int doors_with(const json_t *report, const char *outcome);
/* Those caught and those missed. */
int doors_that_count(const json_t *report);
