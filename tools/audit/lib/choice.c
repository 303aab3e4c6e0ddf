#include "choice.h"

#include "base/files.h"
#include "disguise.h"
#include "tasks/dataset.h"

gboolean choice_check(const AuditChoice *choice, Mode *mode, GError **error)
{
    for (*mode = 0; choice->mode && *mode < MODE_COUNT; (*mode)++)
        if (g_str_equal(MODE_NAMES[*mode], choice->mode)) break;
    if (*mode == MODE_COUNT) return refuse_usage(error, "the mode must be report, prove or write");
    if (choice->split && !is_split(choice->split))
        return refuse_usage(error, "the split must be train or test");
    if (choice->split && *mode == MODE_REPORT)
        return refuse_usage(error, "the report mode has no split");
    return choice->seed >= NO_SEED || refuse_usage(error, "--seed must be 0 or more");
}

typedef struct {
    const char *dataset;
    Mode mode;
    GError *error;
} Reading;

static gpointer read_tasks(gpointer data)
{
    Reading *reading = data;
    gboolean for_report = reading->mode == MODE_REPORT;
    if (reading->dataset && file_exists(reading->dataset) &&
        for_report != is_audit_dataset(reading->dataset))
        return refuse_null(&reading->error, "%s: holds no audit task for the %s mode",
                           reading->dataset, MODE_NAMES[reading->mode]);
    const GPtrArray *tasks = for_report ? audit_tasks_read(reading->dataset, &reading->error)
                                        : code_tasks_read(reading->dataset, &reading->error);
    return tasks && searches_finished(&reading->error) ? (gpointer)tasks : NULL;
}

/* At the first need, so that a server holds only what it serves; and on a thread of its own, as a
 * server's have little stack. */
static const GPtrArray *tasks_of(const char *dataset, Mode mode, GError **error)
{
    static GMutex lock;
    static const GPtrArray *kept[2];
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    const GPtrArray **tasks = &kept[mode != MODE_REPORT];
    Reading reading = { dataset, mode, NULL };
    if (!*tasks) *tasks = g_thread_join(g_thread_new("tasks", read_tasks, &reading));
    g_autoptr(GError) cause = reading.error;
    if (cause) pass_on(error, cause, NULL);
    return *tasks;
}

static Pick pick_of(Mode mode, gconstpointer task)
{
    const AuditTask *listed = task;
    const CodeTask *coded = task;
    if (mode == MODE_REPORT)
        return (Pick){ mode, NO_SEED, listed->id, listed->level, .listed = listed };
    return (Pick){ mode, NO_SEED, coded->task->name, coded->task->set, .coded = coded };
}

GArray *choice_tasks(const AuditChoice *choice, GError **error)
{
    Mode mode = MODE_REPORT;
    const GPtrArray *tasks =
        choice_check(choice, &mode, error) ? tasks_of(choice->dataset, mode, error) : NULL;
    if (!tasks) return NULL;
    GArray *picks = g_array_new(FALSE, FALSE, sizeof(Pick));
    for (guint i = 0; i < tasks->len; i++) {
        Pick pick = pick_of(mode, tasks->pdata[i]);
        if (pick.coded && choice->split && !g_str_equal(choice->split, pick.coded->split)) continue;
        if (pick.coded && mode == MODE_PROVE && !pick.coded->flaws->len) continue;
        g_array_append_val(picks, pick);
    }
    return picks;
}

/* Seeds in a row go round the task's flaws. */
static gboolean pick_flaw(Pick *pick, const char *name, GError **error)
{
    const GPtrArray *flaws = pick->coded->flaws;
    if (!name) pick->flaw = flaws->pdata[pick->seed % flaws->len];
    FOR_EACH (const CodeFlaw, flaw, flaws)
        if (g_strcmp0(flaw->name, name) == 0) pick->flaw = flaw;
    return pick->flaw || refuse(error, "%s has no flaw named '%.100s'", pick->id, name);
}

gboolean choice_pick(const AuditChoice *choice, Pick *pick, GError **error)
{
    AuditChoice asked = *choice;
    Mode mode = MODE_REPORT;
    if (!choice_check(choice, &mode, error)) return FALSE;
    gboolean any = asked.task ? g_str_equal(asked.task, ANY_TASK) : mode != MODE_REPORT;
    if (any && mode != MODE_REPORT && !asked.split) asked.split = (char *)"train";
    if (asked.seed == NO_SEED && (any || mode != MODE_REPORT))
        asked.seed = g_random_int_range(0, G_MAXINT32);
    g_autoptr(GArray) picks = choice_tasks(&asked, error);
    if (!picks) return FALSE;
    if (!any && !asked.task && picks->len > 1)
        return refuse_usage(error, "--task ID is required; see --help");

    g_autoptr(GRand) random = random_for(asked.seed, ANY_TASK);
    guint at = any && picks->len ? (guint)g_rand_int_range(random, 0, (gint32)picks->len) : 0;
    while (!any && asked.task && at < picks->len &&
           !g_str_equal(g_array_index(picks, Pick, at).id, asked.task))
        at++;
    if (at == picks->len)
        return refuse(error, "the %s mode has no task%s%.100s%s%s", MODE_NAMES[mode],
                      any ? "" : " named ", any ? "" : asked.task, asked.split ? " in " : "",
                      asked.split ? asked.split : "");
    *pick = g_array_index(picks, Pick, at);
    pick->seed = asked.seed;
    return mode != MODE_PROVE || pick_flaw(pick, asked.flaw, error);
}
