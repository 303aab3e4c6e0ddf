/* The cheapest way to silence a detector is to make the function do nothing. */
#pragma once

#include "../lib/scan.h"

/* Whether each function and modifier of the file is still there, can still get past its own checks,
 * and still checks, writes, emits, calls and returns what it did. Sets error if not. */
gboolean keeps_work(const Scan *before, const Scan *after, const Finding *finding, GError **error);
