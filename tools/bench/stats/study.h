/* A whole data.json, tallied by model and task. */
#pragma once

#include "figures.h"

typedef struct {
    char *name, *set, *prompt_hash;
    Tally first, final; /* before and after repair */
} StudyTask;

typedef struct {
    char *name;
    GPtrArray *tasks;
    json_t *served; /* by each kind below, an object whose keys are those seen */
    int repair_rounds;
    int cut_by_cap, cut_by_window; /* first tries that a limit left without a contract */
} StudyModel;

#define SERVED_DIGESTS "model digests"
#define SERVED_NAMES "snapshots"
#define SERVED_FINGERPRINTS "system fingerprints"

/* An array of StudyModel. Exits 1 on a sample that has not been graded. */
GPtrArray *study_read(const char *path);
StudyModel *study_model(const GPtrArray *study, const char *name);
StudyTask *study_task(const StudyModel *model, const char *name);
/* The names of the tasks that only other models have samples of. */
json_t *study_missing_tasks(const GPtrArray *study, const StudyModel *model);
/* The content of stats.json. */
json_t *study_figures(const GPtrArray *study, const GArray *draws);
