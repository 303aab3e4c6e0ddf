/* The figures as text, a row a model. */
#pragma once

#include "../lib/record.h"

char *table_of(const json_t *stats);
