/* The small mistakes that a mutant makes. */
#pragma once

#include "solidity/ast.h"

/* An array of {id, operator, line, diff, source}. */
json_t *mutants_of(const json_t *ast, const char *source);
