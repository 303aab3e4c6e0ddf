/* The benchmark's samples: a matrix, single files, or replies made elsewhere. */
#pragma once

#include "plan.h"

/* The group of a model's samples of a task, which is added if it is not the last one. */
Group *samples_group(Plan *plan, const Model *model, const Task *task);
void samples_plan_matrix(Plan *plan, Models *models, const GPtrArray *tasks);
void samples_plan_goals(Plan *plan, Models *models, const GPtrArray *tasks);
/* Adds the models of MODELS. */
void samples_name_models(const Orders *orders, Models *models);
int sample_iteration(const Stem *sample);
