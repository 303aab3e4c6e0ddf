/* The samples of one call of make. */
#pragma once

#include "graders/compiler.h"
#include "models.h"

typedef struct {
    const Model *model;
    const json_t *task; /* as dataset-split lists it */
    int iteration;
    char *stem;     /* its files' path, up to the first dot of their names */
    GString *goals; /* those of its files that were asked for; NULL for the verdict of a matrix */
} Sample;

typedef struct {
    char *results;
    gboolean dry; /* change nothing that a real run depends on */
    Compiler compiler;
    Limits limits;
    int gas_limit, iterations;
    guint shard, shards; /* 0 shards for the whole run */
    GPtrArray *models;
    json_t *tasks;
    json_t *left_out; /* task name to the reason */
    GArray *samples;  /* by model, then task */
} Plan;

/* A path in the folder of the run's own bookkeeping. */
char *plan_path(const Plan *plan, const char *format, ...) G_GNUC_PRINTF(2, 3);
void plan_check_results(const Plan *plan);
/* NULL if the plan has no such task. */
const json_t *plan_task(const Plan *plan, const char *name);
/* As dataset-split has written it. */
char *plan_prompt(const Plan *plan, const json_t *task);
/* The result holds until the next sample is added. */
const Sample *plan_add(Plan *plan, const Model *model, const json_t *task, int iteration);
/* Whether no more samples of its model and task follow. */
gboolean sample_ends_task(const Plan *plan, const Sample *sample);
void plan_matrix(Plan *plan, const char *models);
void plan_goals(Plan *plan, char *const *goals);

#define FOR_EACH_SAMPLE(sample, plan)                                                              \
    for (const Sample *(sample) = (const Sample *)(plan)->samples->data;                           \
         (sample) && (sample) < (const Sample *)(plan)->samples->data + (plan)->samples->len;      \
         (sample)++)
