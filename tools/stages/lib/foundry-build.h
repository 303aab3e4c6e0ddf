/* From Solidity to the artifacts that EDR takes: {id: {name, source}, contract: {abi, bytecode}}.
 */
#pragma once

#include "suite.h"

typedef struct {
    json_t *texts, *remappings;
} Closure;

/* One file of suite->project, and all that it imports. On an error it has no texts. */
Closure closure_of(const Suite *suite, const char *entry, GError **error);
void closure_clear(Closure *closure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Closure, closure_clear)
/* Turns the tests' calls to cheatcodes that EDR must not get into calls to SolassayVm.sol, and
 * prunes forge-std. */
gboolean closure_prepare(const Suite *suite, Closure *closure, GError **error);

/* The text of a file under hardhat_test_env/workers. */
json_t *own_source(const char *file, GError **error);

/* contracts is that member of solc's output. */
json_t *artifacts_in(Slice contracts, const char *version);
/* Compiled as the reply was; once for all samples if the reply is not among them. NULL, with solc's
 * messages as the rejection, if they do not compile. An error is a fault of ours, and must not
 * become a verdict. */
json_t *artifacts_of(const Suite *suite, const Closure *closure, GError **rejection,
                     GError **error);
/* The same for sources that will not come again. */
json_t *artifacts_afresh(const Suite *suite, const Closure *closure, GError **rejection,
                         GError **error);
/* The same for sources of ours that take seconds to compile: they are kept from run to run. */
json_t *artifacts_to_keep(const Suite *suite, const Closure *closure, GError **error);
/* Those of Trap.sol. */
json_t *artifacts_of_trap(const Suite *suite, GError **error);
/* solc's output for the reply's closure, with syntax trees. It is that of suite->compilation unless
 * the reply has moved, or the tests have replaced a file that it imports. */
char *output_for_reply(const Suite *suite, const Closure *closure, GError **rejection,
                       GError **error);
