#include "import.h"

#include "../lib/replies.h"
#include "base/files.h"
#include "models/request.h"
#include "models/store.h"
#include "samples.h"
#include "tasks/dataset.h"

static void check_names(const Orders *orders, Models *models, const GPtrArray *known,
                        const json_t *replies)
{
    FOR_EACH_MEMBER (model, tasks, replies)
        FOR_EACH_MEMBER (task, samples, tasks) {
            const char *origin =
                get_string(json_object_iter_value(json_object_iter(samples)), "origin");
            if (!model_name_is_safe(model) || model_is_reference(model_named(models, model)))
                fail("%s: %s: '%.300s' cannot be the name of a model", orders->import, origin,
                     model);
            if (!orders->some_tasks && !task_named(known, task))
                fail(
                    "%s: %s: DATASET has no task named %s; to import only some, list them in TASKS",
                    orders->import, origin, task);
        }
}

json_t *import_plan(Plan *plan, Models *models, const GPtrArray *tasks)
{
    json_t *replies = replies_read(plan->orders->import, plan->orders->import_model, OR_EXIT);
    check_names(plan->orders, models, tasks, replies);
    guint groups = plan->groups->len;
    FOR_EACH_MEMBER (model, answered, replies)
        FOR_EACH (Task, task, tasks)
            FOR_EACH_MEMBER (number, reply, json_object_get(answered, task->name))
                group_add(samples_group(plan, model_named(models, model), task), number);
    if (plan->groups->len == groups)
        fail("%s: holds no reply to a task of DATASET", plan->orders->import);
    return replies;
}

/* FALSE if another reply has the place. */
static gboolean store_reply(const Plan *plan, const Stem *sample, json_t *reply)
{
    const Group *group = sample->group;
    g_autofree char *store = plan_path(plan, ".replies");
    g_autofree char *copy = plan_path(plan, "%s%s", sample->name, STAGES[STAGE_GENERATION].suffix);
    json_auto_t *record =
        request_record(&group->model->sampling, group->task->prompt, sample_iteration(sample));
    json_auto_t *stored = store_find(store, get_string(record, "requestHash"), copy, OR_EXIT);
    if (stored)
        return json_equal(json_object_get(stored, "response"), json_object_get(reply, "response"));
    json_object_update(record, reply);
    json_object_del(record, "origin");
    json_object_set_new(record, "imported", json_true());
    return store_keep(store, record, OR_EXIT);
}

void import_store(const Plan *plan, const json_t *replies)
{
    int passed_over = 0;
    g_autoptr(GPtrArray) samples = plan_stems(plan, FOR_SAMPLE, NULL);
    FOR_EACH (Stem, sample, samples) {
        const Group *group = sample->group;
        const json_t *numbered =
            json_object_get(json_object_get(replies, group->model->name), group->task->name);
        passed_over += !store_reply(
            plan, sample, json_object_get(numbered, sample->name + strlen(group->prefix)));
    }
    if (passed_over)
        warning("%s: %d replies were not imported, as those samples have other replies, which are "
                "kept and graded; use another RESULTS or model name",
                plan->orders->import, passed_over);
}
