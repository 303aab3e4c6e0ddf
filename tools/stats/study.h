/* The figures of a whole data.json, by model and task. */
#pragma once

#include "../lib/record.h"

/* The content of stats.json. Exits 1 on a sample that has not been graded. */
json_t *study_figures(const char *path);
