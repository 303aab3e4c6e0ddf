/* A reply that shares a scope with the tests could change what their words mean. */
#pragma once

#include "base/record.h"

/* A name that the reply must not declare and does, or NULL. ast is the reply's, texts are the
 * other sources of the tests, and files names those with suites. */
const char *shadowing_name(const json_t *ast, const json_t *texts, const json_t *files);
