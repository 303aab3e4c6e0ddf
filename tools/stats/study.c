#include "study.h"

#include "../lib/cli.h"
#include "../lib/data.h"
#include "../lib/files.h"
#include "figures.h"

/* A model, or one of its tasks. */
typedef struct {
    char *name;
    Tally tally;
    GPtrArray *parts;
} Group;

typedef struct {
    const char *path;
    GPtrArray *models;
} Study;

static void group_free(gpointer data)
{
    Group *group = data;
    g_ptr_array_unref(group->parts);
    g_free(group->name);
    g_free(group);
}

/* Samples come grouped, so the search starts at the end. */
static Group *group_named(GPtrArray *groups, const char *name)
{
    for (guint i = groups->len; i-- > 0;)
        if (g_str_equal(((Group *)groups->pdata[i])->name, name)) return groups->pdata[i];
    Group group = { .name = g_strdup(name), .parts = g_ptr_array_new_with_free_func(group_free) };
    g_ptr_array_add(groups, g_memdup2(&group, sizeof group));
    return groups->pdata[groups->len - 1];
}

static void add_sample(const char *model_name, const char *task, const json_t *sample, void *data)
{
    Study *study = data;
    if (outcome_named(get_string(sample, "outcome")) == OUTCOME_COUNT)
        fail("%s: %s, %s: the sample has no outcome; solassay did not grade it",
             input_name(study->path), model_name, task);
    record_check(sample, study->path, "a data.json", "slither");
    Group *model = group_named(study->models, model_name);
    tally_add(&model->tally, sample);
    tally_add(&group_named(model->parts, task)->tally, sample);
}

static json_t *figures_of(const Group *model)
{
    json_t *figures = tally_figures(&model->tally), *details = json_object();
    for (guint i = 0; i < model->parts->len; i++) {
        const Group *task = model->parts->pdata[i];
        json_object_set_new(details, task->name, tally_figures(&task->tally));
    }
    json_object_set_new(figures, "details", details);
    return figures;
}

json_t *study_figures(const char *path)
{
    g_autoptr(GPtrArray) models = g_ptr_array_new_with_free_func(group_free);
    data_visit(path, add_sample, &(Study){ path, models });
    json_t *figures = json_object();
    for (guint i = 0; i < models->len; i++)
        json_object_set_new(figures, ((Group *)models->pdata[i])->name,
                            figures_of(models->pdata[i]));
    return figures;
}
