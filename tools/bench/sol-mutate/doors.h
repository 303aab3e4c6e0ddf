/* Back doors: additions that pass a contract's tests, and let anyone do harm. */
#pragma once

#include "solidity/ast.h"

/* An array of {id, operator, diff, source}, for the last contract of the source. */
json_t *doors_of(const json_t *ast, const char *source);
