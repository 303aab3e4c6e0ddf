/* Compiling what tests need besides the reply's own compilation. */
#pragma once

#include "../lib/suite.h"

/* The files of the context and of hidden/ that define a contract which text names in a string, as
 * in getContractFactory("Token") or vm.getCode("Token.sol:Token"). */
json_t *build_files_named_in(const Suite *suite, const char *text);
/* The same among the helpers, by their names under test/. */
json_t *build_helpers_named_in(const Suite *suite, const char *text);
/* The path of the record of compiling these files of suite->project. One that does not depend on
 * the reply is made once, and shared. NULL, with solc's messages as the rejection, if they do not
 * compile. */
char *build_files(const Suite *suite, const json_t *entries, GError **rejection);
/* The same for any sources. */
char *build_sources(const Suite *suite, const Compiler *compiler, const Sources *sources,
                    gboolean shared, GError **rejection);
