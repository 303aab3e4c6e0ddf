#include "study.h"

#include "../lib/data.h"
#include "base/error.h"
#include "base/files.h"
#include "models/finish.h"

typedef struct {
    const char *path;
    GPtrArray *models;
} Reading;

static void task_free(gpointer data)
{
    StudyTask *task = data;
    g_free(task->name);
    g_free(task->set);
    g_free(task->prompt_hash);
    g_free(task);
}

static void model_free(gpointer data)
{
    StudyModel *model = data;
    g_ptr_array_unref(model->tasks);
    json_decref(model->served);
    g_free(model->name);
    g_free(model);
}

/* Both kinds of entry start with their name. Samples come grouped, so the last is tried first. */
static gpointer entry_named(const GPtrArray *entries, const char *name)
{
    for (guint i = entries->len; i-- > 0;)
        if (g_str_equal(*(char **)entries->pdata[i], name)) return entries->pdata[i];
    return NULL;
}

StudyModel *study_model(const GPtrArray *study, const char *name)
{
    return entry_named(study, name);
}

StudyTask *study_task(const StudyModel *model, const char *name)
{
    return entry_named(model->tasks, name);
}

json_t *study_missing_tasks(const GPtrArray *study, const StudyModel *model)
{
    json_t *missing = json_array();
    FOR_EACH (StudyModel, other, study)
        FOR_EACH (StudyTask, task, other->tasks)
            if (!study_task(model, task->name) && !array_has_string(missing, task->name))
                json_array_append_new(missing, json_string(task->name));
    return missing;
}

static StudyModel *add_model(GPtrArray *study, const char *name)
{
    StudyModel *model = g_new(StudyModel, 1);
    *model = (StudyModel){ g_strdup(name), g_ptr_array_new_with_free_func(task_free),
                           .served = json_object() };
    g_ptr_array_add(study, model);
    return model;
}

static StudyTask *add_task(StudyModel *model, const char *name, const json_t *sample)
{
    StudyTask *task = g_new(StudyTask, 1);
    *task = (StudyTask){ .name = g_strdup(name),
                         .set = g_strdup(get_string(sample, "set")),
                         .prompt_hash = g_strdup(get_string(sample, "promptSha256")) };
    g_ptr_array_add(model->tasks, task);
    return task;
}

static void add_served(StudyModel *model, const char *kind, const char *name)
{
    if (*name) json_object_set(child_of(model->served, kind, json_object), name, json_true());
}

static void count_cut_off(StudyModel *model, const json_t *sample)
{
    const char *reason = get_string(sample, "finishReason");
    if (!has_string(sample, "outcome", OUTCOME_NAMES[OUTCOME_CUT_OFF]) ||
        g_str_equal(reason, "repetition"))
        return;
    gboolean window = has_string(sample, "limit", "num_ctx") || finish_blames_window(reason);
    ++*(window ? &model->cut_by_window : &model->cut_by_cap);
}

static gboolean add_sample(const char *const *keys, const json_t *sample, void *data,
                           GError **error)
{
    Reading *reading = data;
    StudyModel *model = study_model(reading->models, keys[0]);
    if (!model) model = add_model(reading->models, keys[0]);
    StudyTask *task = study_task(model, keys[1]);
    if (!task) task = add_task(model, keys[1], sample);

    g_autofree char *subject =
        g_strdup_printf("%s: %s, %s", input_name(reading->path), keys[0], keys[1]);
    json_auto_t *tries = json_pack("[O]", sample);
    json_array_extend(tries, json_object_get(sample, "rounds"));
    FOR_EACH_ITEM (try, tries) {
        if (outcome_named(get_string(try, "outcome")) == OUTCOME_COUNT)
            return refuse(error,
                          "%s: the sample has no outcome; `make import` grades another's data.json",
                          subject);
        if (!record_check(try, reading->path, "a data.json", "slither", error)) return FALSE;
        const json_t *counters = json_object_get(try, "promptInfos");
        add_served(model, SERVED_DIGESTS, get_string(try, "digest"));
        add_served(model, SERVED_NAMES, get_string(counters, "model"));
        add_served(model, SERVED_FINGERPRINTS, get_string(counters, "system_fingerprint"));
        cost_add(&task->final.cost, try);
    }
    size_t last = json_array_size(tries) - 1;
    model->repair_rounds += (int)last;
    count_cut_off(model, sample);
    cost_add(&task->first.cost, sample);
    tally_add(&task->first, sample, get_integer(sample, "referenceGas"), subject);
    tally_add(&task->final, json_array_get(tries, last), get_integer(sample, "referenceGas"),
              subject);
    return TRUE;
}

GPtrArray *study_read(const char *path)
{
    GPtrArray *study = g_ptr_array_new_with_free_func(model_free);
    data_visit(path, add_sample, &(Reading){ path, study }, OR_EXIT);
    return study;
}

/* Of the tasks in a set, or the one with a name, or all. */
static json_t *figures_where(const StudyModel *model, const GArray *draws, gboolean final,
                             const char *set, const char *name)
{
    g_autoptr(GPtrArray) tallies = g_ptr_array_new();
    for (guint i = 0; i < model->tasks->len; i++) {
        StudyTask *task = model->tasks->pdata[i];
        if ((!set || g_str_equal(task->set, set)) && (!name || g_str_equal(task->name, name)))
            g_ptr_array_add(tallies, final ? &task->final : &task->first);
    }
    return tally_figures(tallies, draws);
}

static json_t *figures_of(const StudyModel *model, const GArray *draws, gboolean final)
{
    json_t *figures = figures_where(model, draws, final, NULL, NULL);
    json_t *sets = child_of(figures, "sets", json_object);
    json_t *details = child_of(figures, "details", json_object);
    for (guint i = 0; i < model->tasks->len; i++) {
        const StudyTask *task = model->tasks->pdata[i];
        json_object_set_new(details, task->name,
                            figures_where(model, draws, final, NULL, task->name));
        if (!json_object_get(sets, task->set))
            json_object_set_new(sets, task->set,
                                figures_where(model, draws, final, task->set, NULL));
    }
    return figures;
}

json_t *study_figures(const GPtrArray *study, const GArray *draws)
{
    json_t *all = json_object();
    for (guint i = 0; i < study->len; i++) {
        const StudyModel *model = study->pdata[i];
        json_t *figures = figures_of(model, draws, FALSE);
        json_object_set_new(figures, "repairRounds", json_integer(model->repair_rounds));
        json_object_set_new(figures, "final", figures_of(model, draws, TRUE));
        json_object_set_new(all, model->name, figures);
    }
    return all;
}
