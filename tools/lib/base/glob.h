/* Patterns of paths, as people write them in lists and options. */
#pragma once

#include <glib.h>

/* Whether glob names this relative path, or a folder above it. One with no slash names it at any
 * depth. A single star stops at a slash, unless stars_cross. */
gboolean glob_matches(const char *glob, const char *name, gboolean stars_cross);
