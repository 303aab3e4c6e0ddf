#include "servers.h"

#include "models/request.h"
#include "models/store.h"
#include "receipts.h"
#include "samples.h"
#include "steps.h"

static gboolean is_unanswered(const Plan *plan, const Stem *sample)
{
    const Group *group = sample->group;
    if (model_is_reference(group->model) || group->model->settings.command || sample->fresh[0] ||
        stem_is_done(sample))
        return FALSE;
    json_auto_t *request =
        request_identity(&group->model->sampling, get_string(group->task->sha256, "prompt"),
                         sample_iteration(sample));
    g_autofree char *hash = json_sha256(request), *store = plan_path(plan, ".replies");
    g_autofree char *copy = plan_path(plan, "%s%s", sample->name, STAGES[STAGE_GENERATION].suffix);
    return !store_has(store, hash, copy);
}

void servers_drop_unanswered(const Plan *plan, GPtrArray *samples)
{
    for (guint i = samples->len; i-- > 0;)
        if (is_unanswered(plan, samples->pdata[i])) g_ptr_array_remove_index(samples, i);
}

static gboolean share_a_server(const Model *a, const Model *b)
{
    return g_strcmp0(a->sampling.api, b->sampling.api) == 0 &&
           a->sampling.num_ctx == b->sampling.num_ctx &&
           g_strcmp0(a->settings.host, b->settings.host) == 0 &&
           g_strcmp0(a->settings.key_variable, b->settings.key_variable) == 0;
}

/* Takes the first model off the list, with all that share its server, so that one message names all
 * that are missing. */
static gboolean check_first_server(const Plan *plan, GPtrArray *models)
{
    const Model *first = models->pdata[0];
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < models->len;)
        if (share_a_server(first, models->pdata[i]))
            g_string_append_printf(names, " %s",
                                   ((Model *)g_ptr_array_remove_index(models, i))->settings.model);
        else
            i++;
    ModelSettings settings = first->settings;
    settings.model = names->str + 1;
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "--check", "--notes", plan->notes, NULL);
    settings_pass(arguments, &settings);
    return steps_run_tool(plan, "ollama-gen", arguments) == 0;
}

gboolean servers_check(const Plan *plan, const GPtrArray *samples)
{
    g_autoptr(GPtrArray) models = g_ptr_array_new();
    FOR_EACH (Stem, sample, samples)
        if (!g_ptr_array_find(models, sample->group->model, NULL) && is_unanswered(plan, sample))
            g_ptr_array_add(models, (gpointer)sample->group->model);
    gboolean served = TRUE;
    while (models->len) served &= check_first_server(plan, models);
    return served;
}
