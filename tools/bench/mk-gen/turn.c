#include "turn.h"

#include "base/files.h"
#include "base/text.h"
#include "models/request.h"
#include "receipts.h"
#include "steps.h"

#include <unistd.h>

/* What the tool that failed left for `make status`, or NULL. */
static char *failure_of(const Plan *plan, const Stem *sample)
{
    g_autofree char *path = plan_path(plan, "%s.failed", sample->name), *cause = NULL;
    return g_file_get_contents(path, &cause, NULL, NULL) ? text_printable(cause) : NULL;
}

static void forget_failure(const Plan *plan, Stem *sample)
{
    g_autofree char *cause = failure_of(plan, sample),
                    *path = plan_path(plan, "%s.failed", sample->name);
    if (cause && g_str_has_suffix(cause, MAY_BE_SET_ASIDE)) sample->failures = 1;
    if (cause) unlink(path);
}

static const Stage *stage_reached(const Plan *plan, const Stem *sample)
{
    const List *list = sample->group->list;
    for (guint i = 0; i < list->rules->len; i++) {
        g_autofree char *path = plan_path(plan, "%s%s", sample->name, rule_at(list, i)->suffix);
        if (!file_exists(path)) return rule_at(list, i)->stage;
    }
    return NULL;
}

/* Whether an empty contract can be graded just now, and the sample's folder written. */
static gboolean graders_work(Plan *plan, const Stem *sample)
{
    const Task *task = sample->group->task;
    Group *group = plan_group(plan, plan_list(plan, "controls", FOR_RIGHT_ANSWER, 0), NULL, task,
                              ".tasks/%s/", task->name);
    Stem *control = group_add(group, "control");
    g_autofree char *source = plan_path(plan, "%s.sol", control->name),
                    *folder = plan_path(plan, "%s", sample->group->prefix);
    g_autofree char *receipt = receipt_path(plan->orders->results, control->name);
    write_text(source, "contract Control {}\n", OR_EXIT);
    unlink(receipt);
    plan->drafting = TRUE;
    gboolean work = access(folder, W_OK) == 0 && steps_try(plan, group->stems);
    g_ptr_array_set_size(group->stems, 0);
    return work;
}

typedef enum { TRY_AGAIN, NOT_STARTED, SET_ASIDE, GIVE_UP } Fate;

/* A grader gets its second try at once. A model, which may be slow or dear, gets it in the next
 * run. */
static Fate fate_of(Plan *plan, Stem *sample, const Stage *stage, const char *cause)
{
    if (!stage) return GIVE_UP;
    if (!g_str_equal(stage->tool, STAGES[STAGE_GENERATION].tool))
        return !graders_work(plan, sample) ? GIVE_UP : sample->failures++ ? SET_ASIDE : TRY_AGAIN;
    if (!cause) return NOT_STARTED;
    return sample->failures && g_str_has_suffix(cause, MAY_BE_SET_ASIDE) ? SET_ASIDE : GIVE_UP;
}

/* Leaves on the list those that are worth another try. Returns whether that can change anything. */
static gboolean sort_out(Plan *plan, GPtrArray *samples, json_t *set_aside, gboolean *failed)
{
    gboolean changed = FALSE;
    for (guint i = samples->len; i-- > 0 && (!*failed || make_has_flag('k'));) {
        Stem *sample = samples->pdata[i];
        if (stem_is_done(sample)) continue;
        const Stage *stage = stage_reached(plan, sample);
        g_autofree char *cause = failure_of(plan, sample);
        Fate fate = fate_of(plan, sample, stage, cause);
        if (fate == SET_ASIDE) {
            const char *advice = cause ? strstr(cause, MAY_BE_SET_ASIDE) : NULL;
            json_object_set_new(
                set_aside, sample->name,
                cause ? json_stringn(cause, advice ? (gsize)(advice - cause) : strlen(cause))
                      : json_sprintf("%s ended without a message", stage->tool));
        }
        if (fate == SET_ASIDE || fate == GIVE_UP) g_ptr_array_remove_index(samples, i);
        changed |= fate == SET_ASIDE || fate == TRY_AGAIN;
        *failed |= fate == GIVE_UP;
    }
    *failed |= !changed;
    return changed;
}

static gboolean has_a_reply(const Plan *plan, const GPtrArray *samples)
{
    FOR_EACH (Stem, sample, samples)
        if (stage_reached(plan, sample) != &STAGES[STAGE_GENERATION]) return TRUE;
    return samples->len == 0;
}

gboolean turn_run(Plan *plan, GPtrArray *samples, json_t *set_aside)
{
    if (plan->orders->dry || plan->orders->goals) return steps_run(plan, samples);
    g_autoptr(GPtrArray) all = g_ptr_array_copy(samples, NULL, NULL);
    FOR_EACH (Stem, sample, samples)
        if (!stem_is_done(sample)) forget_failure(plan, sample);
    gboolean failed = FALSE;
    while (!steps_try(plan, samples))
        if (!sort_out(plan, samples, set_aside, &failed) || (failed && !make_has_flag('k'))) break;
    /* A model that fails on every sample does not fail on one alone. */
    return !failed && has_a_reply(plan, all);
}
