/* What a run tells of itself: its settings, its samples, and how far they have come. */
#pragma once

#include "plan.h"

/* Writes the lists that data.json, run.json and the progress lines are made from. */
void ledger_write(const Plan *plan);
/* Done, pending and failed samples by model, and why each failed. */
char *ledger_status(const Plan *plan);
/* Lists the verdicts that are up to date in a file, and says how many are not. */
char *ledger_finished(const Plan *plan, const char *path);
