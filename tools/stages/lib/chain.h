/* Running suites on the Foundry worker, and watching who calls cheatcodes. */
#pragma once

#include "suite.h"

const char *artifact_part(const json_t *artifact, const char *table, const char *key);
/* In any source, if that is NULL. */
json_t *artifact_find(const json_t *artifacts, const char *source, const char *name);
/* Those with code. Of several with one id, the first. */
json_t *artifacts_deployable(const json_t *artifacts);

/* One suite to run, with EDR's settings and all traces. bails says whether --bail stops after it.
 */
json_t *batch_new(const json_t *artifact, const json_t *settings, gboolean bails);
/* For a suite that inherits Given, of Trap.sol. */
json_t *batch_given_text(const json_t *artifact, const json_t *settings, const char *text);
/* For guarded code. trap is the artifacts of Trap.sol. */
void batch_add_trap(json_t *batch, const json_t *trap);

/* The job has an event for each batch: {results, callers, notes}, as foundry.js writes them. */
Job *chain_submit(const Suite *suite, const json_t *artifacts, const json_t *batches,
                  GError **error);
/* The keys of selectors, in hex, that are those of cheatcodes, as the keys of an object. */
json_t *chain_cheatcodes_among(const Suite *suite, const json_t *selectors, GError **error);
/* What the events show the reply to have done that it must not, or NULL. Code that was not made
 * from one of the other artifacts counts as the reply's. */
const char *chain_offence(const Suite *suite, const json_t *artifacts, const json_t *events,
                          gboolean guarded, GError **error);
