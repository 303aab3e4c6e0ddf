#include "ranking.h"

#include "compare.h"

#include <math.h>

/* Later ones break ties. */
static const Measure RANKED_BY[] = { MEASURE_WITHSTOOD, MEASURE_SECURE, MEASURE_SOLVED };

/* A model's first tries, or its last ones after repair. */
typedef struct {
    const StudyModel *model;
    gboolean repaired;
    json_t *missing;
    /* Sums of task rates, not means, so that a missing task counts as failed. */
    double sums[MEASURE_COUNT];
} Row;

static gboolean has_a_scene(const StudyModel *model)
{
    FOR_EACH (StudyTask, task, model->tasks)
        if (task->first.with_scene) return TRUE;
    return FALSE;
}

/* A model that skipped every task with a scene must not change the measure for the others. */
static Measure headline_of(const GPtrArray *study)
{
    FOR_EACH (StudyModel, model, study)
        if (has_a_scene(model)) return MEASURE_WITHSTOOD;
    return MEASURE_SECURE;
}

static Row row_of(const GPtrArray *study, const StudyModel *model, gboolean repaired)
{
    Row row = { model, repaired, study_missing_tasks(study, model), { 0 } };
    FOR_EACH (StudyTask, task, model->tasks)
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            Score score = tally_score(repaired ? &task->final : &task->first, measure);
            if (score.samples) row.sums[measure] += (double)score.hits / score.samples;
        }
    return row;
}

static int compare_rows(gconstpointer first, gconstpointer second)
{
    const Row *a = first, *b = second;
    int incomplete = (json_array_size(a->missing) > 0) - (json_array_size(b->missing) > 0);
    if (incomplete) return incomplete;
    for (gsize i = 0; i < G_N_ELEMENTS(RANKED_BY); i++) {
        double lead = a->sums[RANKED_BY[i]] - b->sums[RANKED_BY[i]];
        if (fabs(lead) > 1e-9) return lead > 0 ? -1 : 1;
    }
    return 0;
}

json_t *ranking_of(const GPtrArray *study)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    FOR_EACH (StudyModel, model, study)
        for (int repaired = 0; repaired <= (model->repair_rounds > 0); repaired++) {
            Row row = row_of(study, model, repaired);
            g_array_append_val(rows, row);
        }
    g_array_sort(rows, compare_rows);

    json_t *ranking = json_array();
    g_autoptr(GPtrArray) finals = g_ptr_array_new();
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        json_array_append_new(ranking,
                              json_pack("{ss sb so}", "model", row->model->name, "repaired",
                                        row->repaired, "missingTasks", row->missing));
        if (row->repaired || !row->model->repair_rounds)
            g_ptr_array_add(finals, (gpointer)row->model);
    }
    return json_pack("{si ss so so}", "format", RECORD_FORMAT, "rankedBy",
                     MEASURE_NAMES[headline_of(study)], "ranking", ranking, "comparisons",
                     compare_all_pairs(finals));
}
