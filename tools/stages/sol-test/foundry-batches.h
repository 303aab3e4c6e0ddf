/* Running Foundry tests in batches, and reading their outcomes. */
#pragma once

#include "../lib/suite.h"

/* Runs tests, each of which has EDR's "settings". Of artifacts with one id, EDR gets the first.
 * guarded says whether any has a guard. The job's events are as runs.h has them, less "declared".
 */
Job *batches_run(const Suite *suite, const json_t *artifacts, const json_t *tests,
                 gboolean guarded);
/* Such events for tests that all fail for one reason. */
json_t *all_failed(const json_t *tests, const char *reason);
