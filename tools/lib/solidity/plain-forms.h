/* Ordinary Solidity that Slither cannot read, put another way in the syntax tree. */
#pragma once

#include "base/record.h"

/* Every node keeps its place in the source. Returns whether anything changed. */
gboolean plain_forms_rewrite(json_t *trees);
