/* Running another program. */
#pragma once

#include <glib.h>

/* What it prints. If it fails: NULL, with its complaint in error. */
char *process_output(const char *const *command, GError **error);
