/* Changes that alter how a contract reads, and not what it does. */
#pragma once

#include "solidity/ast.h"

/* The source with about half of the possible ones made. The seed chooses them. */
char *rewritten(const json_t *ast, const char *source, int seed);
