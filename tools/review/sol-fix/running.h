/* Running a contract beside its patched copy, by sol-attack. */
#pragma once

#include "../lib/scan.h"

/* sol-attack's tallies of how the calls went. NULL, with the reason, if they could not be run. */
json_t *run_both(const Scan *before, const Scan *after, const Finding *finding, GError **reason);
