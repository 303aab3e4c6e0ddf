/* Where our own files are, wherever the tool was started from. */
#pragma once

#include <glib.h>

/* The path of another tool of this build. */
char *home_program(const char *name);
/* A path under the folder that holds bin/. */
char *home_path(const char *relative);
/* For what is fetched on first use: under build/ in a checkout, else in the user's cache. */
char *home_cache_path(const char *name);
