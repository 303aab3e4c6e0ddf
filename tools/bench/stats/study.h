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
    json_t *digests; /* an object, for its keys */
    int repair_rounds;
} StudyModel;

/* An array of StudyModel. Exits 1 on a sample that has not been graded. */
GPtrArray *study_read(const char *path);
/* Of what makes its figures doubtful. */
void study_warn(const GPtrArray *study);
StudyModel *study_model(const GPtrArray *study, const char *name);
StudyTask *study_task(const StudyModel *model, const char *name);
/* The content of stats.json. */
json_t *study_figures(const GPtrArray *study);
