/* Files of `name: reason` lines, such as allow.txt, as people type them. */
#pragma once

#include "base/record.h"

/* An object of names and their reasons; a missing file has none. With known, an array of lower-case
 * names, any other name is refused and case does not matter; and `name(f, g)` gives the two names
 * `name(f)` and `name(g)`. */
json_t *reasons_read(const char *path, const char *encoding, const json_t *known, GError **error);
