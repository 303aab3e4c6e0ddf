/* A folder with all below it, as a map of names from there to text. */
#pragma once

#include "pattern.h"
#include "record.h"

enum { MAX_TREE_FILES = 20000 };

/* The text files whose names match wanted, in the folders whose names, with a final slash, match it
 * too. A folder that is missing has none. */
json_t *read_tree(const char *folder, Pattern *wanted, const char *encoding, GError **error);
/* Makes the folder hold exactly these files, rewriting only those that differ. */
gboolean write_tree(const char *folder, const json_t *files, GError **error);
