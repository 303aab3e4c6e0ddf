/* Running a plan, some of its stems at a time. */
#pragma once

#include "plan.h"

/* Waits to be the only writer of this job's results, until the program and its children end. */
void steps_begin(Plan *plan);
/* The same for a shard, which shares them with others of its signature. prepare writes what they
 * all read, and is called with none of them running. */
void steps_begin_shard(Plan *plan, const char *signature, void (*prepare)(gpointer), gpointer data);

/* Inspects the stems that have not been, and returns how many are not done. */
guint steps_pending(const Plan *plan, const GPtrArray *stems);
/* Has make finish these stems, in parallel, and says whether it did. */
gboolean steps_try(Plan *plan, const GPtrArray *stems);
/* The same, but a failure ends the program unless make was told to keep going. */
gboolean steps_run(Plan *plan, const GPtrArray *stems);
/* The same for all stems of some purposes. A failure ends the program. */
void steps_run_all(Plan *plan, Purpose purposes);
/* Runs one of our programs, unless the plan is dry, and returns its status. */
int steps_run_tool(const Plan *plan, const char *tool, GStrvBuilder *arguments);
