/* An episode of the report mode: findings in words, and patches to them. */
#pragma once

#include "actions.h"
#include "variant.h"

#define USUAL_PROSE_CREDIT 0.5

typedef struct {
    gboolean found;
    double detection, patch;
} Credit;

typedef struct {
    Variant *variant;
    double prose_credit;
    int hints, patches, false_positives;
    Credit credits[MAX_FLAWS];
    guint32 misreported;      /* flaws that the variant has fixed */
    json_t *findings;         /* as the agent is shown them */
    int matches[MAX_STEPS];   /* the flaw of each, or NO_FLAW */
    char *untried[MAX_FLAWS]; /* a variant's code patches wait for the end, or their time would tell
                               */
} Report;

/* clang-format off */
#define REWARD_OPTIONS(prose_credit) (const GOptionEntry[]){                                       \
    { "prose-credit", 0, 0, G_OPTION_ARG_DOUBLE, (prose_credit),                                   \
      "For a right patch in words, from 0 to 1 (0.5)", "X" },                                      \
    { 0 } }
/* clang-format on */

gboolean prose_credit_check(double prose_credit, GError **error);

Report *report_new(const AuditTask *task, gint64 seed, double prose_credit, GError **error);
void report_free(Report *report);
/* Takes one of the mode's own actions, with fit params, and returns its info. */
json_t *report_act(Report *report, const char *type, const json_t *params, GError **error);
/* Grades the patches that are waiting. */
gboolean report_settle(Report *report, GError **error);
/* So far, in SolidityGuard's shape. */
json_t *report_reward(const Report *report, gboolean finalized);
