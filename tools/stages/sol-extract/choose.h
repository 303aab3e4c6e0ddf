/* Putting the model's answer together from the blocks of its reply. */
#pragma once

#include <glib.h>

/* The source, or NULL if no block defines a contract. test may be NULL. */
char *choose_source(const GPtrArray *blocks, const char *test);
