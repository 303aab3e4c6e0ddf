/* solc is never allowed to read a file: whatever a source may import is added to its input. */
#pragma once

#include "base/record.h"

/* Adds to sources, a map of names to text, the files of the pinned OpenZeppelin that they import.
 * Returns the names added. */
json_t *imports_add_openzeppelin(json_t *sources, GError **error);
