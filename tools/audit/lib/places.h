/* Where a finding says that it is. */
#pragma once

#include "variant.h"

/* The task's own names of the members that a location names or has a line in, in its order.
 * Functions are preferred to lines, lines to variables, and those to a whole contract. */
json_t *places_in(const Variant *variant, const char *location);
