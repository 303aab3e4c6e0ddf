/* The contracts that a task's tests deploy. */
#pragma once

#include "graders/job.h"

/* The path of the compilation of the folder's .sol files, made once and then shared; NULL if it
 * has none, or if they do not compile, which sets error. */
char *helpers_compile(const char *folder, const Limits *limits, GError **error);
