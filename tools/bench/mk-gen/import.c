#include "import.h"

#include "../lib/replies.h"
#include "base/error.h"
#include "models/store.h"

static void check_names(const Plan *plan, const json_t *replies, const char *path, gboolean some)
{
    FOR_EACH_MEMBER (model, tasks, replies)
        FOR_EACH_MEMBER (task, samples, tasks) {
            const char *origin =
                get_string(json_object_iter_value(json_object_iter(samples)), "origin");
            if (!model_name_is_safe(model) || strpbrk(model, "@+") ||
                model_is_reference(model_named(plan->models, model)))
                fail("%s: %s: '%.300s' cannot be the name of a model", path, origin, model);
            if (!some && !plan_task(plan, task) && !json_object_get(plan->left_out, task))
                fail(
                    "%s: %s: DATASET has no task named %s; to import only some, list them in TASKS",
                    path, origin, task);
        }
}

/* FALSE if another reply has the place. */
static gboolean store_reply(const Plan *plan, const Sample *sample, const char *prompt,
                            json_t *reply)
{
    g_autofree char *store = g_build_filename(plan->results, ".replies", NULL);
    g_autofree char *copy = g_strconcat(sample->stem, ".gen.json", NULL);
    json_auto_t *record = request_record(&sample->model->sampling, prompt, sample->iteration);
    json_auto_t *stored = store_find(store, get_string(record, "requestHash"), copy);
    if (stored)
        return json_equal(json_object_get(stored, "response"), json_object_get(reply, "response"));
    json_object_update(record, reply);
    json_object_del(record, "origin");
    json_object_set_new(record, "imported", json_true());
    store_keep(store, record);
    return TRUE;
}

void import_plan(Plan *plan, const char *path, gboolean some_tasks)
{
    json_auto_t *replies = replies_read(path);
    check_names(plan, replies, path, some_tasks);
    int passed_over = 0;
    plan->iterations = 0;
    FOR_EACH_MEMBER (model, tasks, replies)
        FOR_EACH_ITEM (task, plan->tasks) {
            g_autofree char *prompt = plan->dry ? NULL : plan_prompt(plan, task);
            FOR_EACH_MEMBER (number, reply, json_object_get(tasks, get_string(task, "name"))) {
                int iteration = (int)g_ascii_strtoll(number, NULL, 10);
                const Sample *sample =
                    plan_add(plan, model_named(plan->models, model), task, iteration);
                plan->iterations = MAX(plan->iterations, iteration + 1);
                if (prompt) passed_over += !store_reply(plan, sample, prompt, reply);
            }
        }
    if (plan->samples->len == 0) fail("%s: holds no reply to a task of DATASET", path);
    if (passed_over)
        warning("%s: %d replies were not imported, as those samples have other replies, which are "
                "kept and graded; use another RESULTS or model name",
                path, passed_over);
}
