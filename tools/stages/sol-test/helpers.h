/* The contracts that a task's tests deploy. */
#pragma once

#include <glib.h>

/* The path of the compilation of the folder's .sol files, made once and then shared; NULL if it
 * has none, or if they do not compile, which sets error. */
char *helpers_compile(const char *folder, GError **error);
