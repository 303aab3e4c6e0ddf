/* Which model leads, and whether each lead is real. */
#pragma once

#include "study.h"

/* The content of comparisons.json. */
json_t *ranking_of(const GPtrArray *study);
