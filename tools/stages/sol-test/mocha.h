/* What a run of Mocha tests is made from. */
#pragma once

#include "../lib/suite.h"
#include "base/pattern.h"

/* The file of tests and then those that it loads, by their names from its folder. Each has:
 *   "text"
 *   "imports"  each relative path that it loads, as written, to a name here
 *   "bare"     the text with its comments blanked
 *   "code"     the same with the insides of its strings blanked too */
json_t *scripts_read(const Suite *suite, GError **rejection);
/* The next match in a script that starts outside comments and strings. */
gboolean script_next(const json_t *script, Pattern *pattern, Match *match);

/* Refuses tests written for another library than ours, which every reply would fail. */
gboolean scripts_are_for_us(const Suite *suite, const json_t *scripts, GError **rejection);

/* The contracts that the tests deploy besides the reply's:
 *   "builds"  the paths of their compilations
 *   "place"   in a task with a context, the reply's file
 *   "meant"   there too, FILE:NAME for each bare name; of two, the later counts
 *   "broken"  solc's messages, if it is the reply that keeps them from compiling */
json_t *contracts_build(const Suite *suite, const json_t *scripts, GError **rejection);
