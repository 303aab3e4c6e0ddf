/* Running another program. */
#pragma once

#include "error.h"

/* What it prints. If it fails: NULL, with its complaint in error. */
char *process_output(const char *const *command, GError **error);
/* Its exit status, with our own output and errors. -1 if it cannot start, or is killed. */
int process_run(char **command, GError **error);
