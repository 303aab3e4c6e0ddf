/* Keeping a reply from the cheatcodes. Its code is rewritten so that a call to their address goes
 * to a trap, which is hardhat_test_env/workers/Trap.sol. That holds wherever the code ends up, and
 * in every run of a fuzzer. */
#pragma once

#include "reach.h"

/* Older ones give no syntax tree of assembly, or cannot compile the trap. */
#define GUARD_OLDEST_SOLC "0.6.2"
#define TRAP_ADDRESS "0x0000000000000000000000000000007472617070"
/* What the trap is sent by code that would halt inside a suite. */
#define HALT_SELECTOR "ffffffff"

/* The selectors, in hex, that the code calls by name, as the keys of an object. */
json_t *guard_selectors(const Reach *reach);
/* The new text of each source that changes. texts are the sources as they were compiled, and the
 * keys of cheatcodes are the selectors that need a guard. sender is the address that deploys
 * suites. */
json_t *guard_rewrite(const Reach *reach, const json_t *texts, const json_t *cheatcodes,
                      const char *version, const char *sender);
