/* The tests of the project that holds a file, run on a copy. */
#pragma once

#include "patched.h"

/* NULL if it has none that can be run. */
const char *tests_command(const PatchedProject *patched, const char *path);
/* How they fail with no patch, or NULL. They are run once. */
const char *tests_broken(PatchedProject *patched, const char *path);
/* changed has texts by path, or is NULL. */
gboolean tests_pass(const PatchedProject *patched, const char *file, const json_t *changed,
                    GError **error);
