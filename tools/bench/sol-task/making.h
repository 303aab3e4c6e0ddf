/* Making one task: choosing its tests, trying them on the original, and leaving out what fails. */
#pragma once

#include "graders/job.h"
#include "survey.h"

typedef struct {
    const Survey *survey;
    const char *target, *name; /* the source, and the task */
    const char *dataset;
    gboolean all_tests;
    Limits limits;
} Order;

/* Writes DATASET/NAME, and returns what to tell of it. NULL, with the reason, if there can be no
 * task. */
char *make_task(const Order *order, GError **reason);
