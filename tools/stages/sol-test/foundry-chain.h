/* Running suites on the Foundry worker, and watching who calls cheatcodes. */
#pragma once

#include "suite.h"

/* The keys of selectors, in hex, that are those of cheatcodes, as the keys of an object. */
json_t *chain_cheatcodes_among(const Suite *suite, const json_t *selectors);

/* Runs tests, each of which has EDR's "settings". Of artifacts with one id, EDR gets the first.
 * guarded says whether any has a guard. The job's events are as suite.h has them, less "declared".
 */
Job *chain_run(const Suite *suite, const json_t *artifacts, const json_t *tests, gboolean guarded);
/* Such events for tests that all fail for one reason. */
json_t *all_failed(const json_t *tests, const char *reason);
