/* Most of forge-std is never used, and reading it is most of what solc does for a test. */
#pragma once

#include "base/record.h"

/* Removes from the files of forge-std in texts, a map of names to text, the comments between
 * declarations and the functions that no code names. What is left compiles to the same code. */
void prune_forge_std(json_t *texts);
