/* One episode of any mode, from its reset to its reward. An episode is for one thread at a time. */
#pragma once

#include "report.h"
#include "trial.h"

typedef struct {
    Pick pick;
    Report *report; /* or else a trial */
    Trial *trial;
    int steps;
    gboolean finalized, settled;
    gboolean brief; /* a step's observation leaves out the long parts that never change */
    json_t *actions;
    json_t *view; /* the part of an observation that never changes */
} Episode;

Episode *episode_new(const Pick *pick, double prose_credit, GError **error);
void episode_free(Episode *episode);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Episode, episode_free)

gboolean episode_is_done(const Episode *episode);
/* Returns the step's info. A bad action costs a step, and its info has "error". If our machinery
 * fails, returns NULL with error set, and the step may be taken again. */
json_t *episode_step(Episode *episode, const json_t *action, GError **error);
/* Grades what is waiting. */
gboolean episode_settle(Episode *episode, GError **error);
