/* One audit, from its reset to its reward. An episode is for one thread at a time. */
#pragma once

#include "variant.h"

enum { MAX_STEPS = 30 };
#define USUAL_PROSE_CREDIT 0.5

typedef struct {
    gboolean found;
    double detection, patch;
} Credit;

typedef struct {
    Variant *variant;
    double prose_credit;
    int steps, hints, patches, false_positives;
    gboolean finalized, settled;
    Credit credits[MAX_FLAWS];
    guint32 misreported;      /* flaws that the variant has fixed */
    json_t *findings;         /* as the agent is shown them */
    int matches[MAX_STEPS];   /* the flaw of each, or NO_FLAW */
    char *untried[MAX_FLAWS]; /* a variant's code patches wait for the end, or their time would tell
                               */
    json_t *actions;
    json_t *view; /* the part of an observation that never changes */
} Episode;

/* clang-format off */
#define REWARD_OPTIONS(prose_credit) (const GOptionEntry[]){                                       \
    { "prose-credit", 0, 0, G_OPTION_ARG_DOUBLE, (prose_credit),                                   \
      "For a right patch in words, from 0 to 1 (0.5)", "X" },                                      \
    { 0 } }
/* clang-format on */

gboolean prose_credit_check(double prose_credit, GError **error);

Episode *episode_new(const AuditTask *task, gint64 seed, double prose_credit, GError **error);
void episode_free(Episode *episode);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Episode, episode_free)

gboolean episode_is_done(const Episode *episode);
/* Returns the step's info. A bad action costs a step, and its info has "error". If our machinery
 * fails, returns NULL with error set, and the step may be taken again. */
json_t *episode_step(Episode *episode, const json_t *action, GError **error);
/* Grades the patches that are waiting. */
gboolean episode_settle(Episode *episode, GError **error);
