#include "status.h"

#include "base/files.h"
#include "base/text.h"
#include "receipts.h"
#include "samples.h"
#include "steps.h"

enum { MAX_FAILURES_SHOWN = 20 };

typedef struct {
    int done, pending, failed;
} Tally;

/* Of one model's samples, or of all: then failures receives their causes. */
static Tally tally_of(const Plan *plan, const GPtrArray *samples, const Model *model,
                      GString *failures)
{
    Tally tally = { 0 };
    FOR_EACH (Stem, sample, samples) {
        const Group *group = sample->group;
        if (model && group->model != model) continue;
        g_autofree char *path = plan_path(plan, "%s.failed", sample->name), *cause = NULL;
        if (stem_is_done(sample)) {
            tally.done++;
        } else if (!g_file_get_contents(path, &cause, NULL, NULL)) {
            tally.pending++;
        } else if (++tally.failed <= MAX_FAILURES_SHOWN && failures) {
            g_autofree char *line = text_printable(cause);
            g_string_append_printf(failures, "%s %s %d: %s\n", group->model->name,
                                   group->task->name, sample_iteration(sample), line);
        }
    }
    return tally;
}

char *status_of_samples(const Plan *plan, const GPtrArray *samples)
{
    steps_pending(plan, samples);
    GString *out = g_string_new(NULL);
    const GPtrArray *models = plan->orders->models.all;
    FOR_EACH (Model, model, models) {
        Tally tally = tally_of(plan, samples, model, NULL);
        if (models->len > 1)
            g_string_append_printf(out, "%s: %d done, %d pending, %d failed\n", model->name,
                                   tally.done, tally.pending, tally.failed);
    }
    g_autoptr(GString) failures = g_string_new(NULL);
    Tally all = tally_of(plan, samples, NULL, failures);
    g_string_append_printf(out, "%u samples: %d done, %d pending, %d failed\n%s", samples->len,
                           all.done, all.pending, all.failed, failures->str);
    if (all.failed > MAX_FAILURES_SHOWN)
        g_string_append_printf(out, "and %d more: see the .failed files\n",
                               all.failed - MAX_FAILURES_SHOWN);
    return g_string_free(out, FALSE);
}

char *status_list_finished(const Plan *plan, const GPtrArray *samples, const char *path)
{
    guint missing = steps_pending(plan, samples);
    g_autoptr(GString) verdicts = g_string_new(NULL);
    FOR_EACH (Stem, sample, samples)
        if (stem_is_done(sample))
            g_string_append_printf(verdicts, "%s/%s.json\n", plan->orders->results, sample->name);
    write_text(path, verdicts->str, OR_EXIT);
    return g_strdup_printf(
        "%u of %u samples are missing%s\n", missing, samples->len,
        missing ? "; these figures cover only the rest, and may favour quick ones" : "");
}
