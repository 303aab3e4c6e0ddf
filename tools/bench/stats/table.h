/* The figures as text, a row a model. */
#pragma once

#include "base/record.h"

char *table_of(const json_t *stats);
