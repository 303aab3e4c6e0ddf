/* What a patch in the report mode may not add, since no listed exploit would try it. */
#pragma once

#include <glib.h>

/* Words for an opcode that patched uses more than both the source before it and the one with the
 * task's own fixes. NULL if there is none. */
char *added_opcode(const char *patched, const char *before, const char *mended);
/* Likewise, the signature of a function that anyone can call to change the state. */
char *added_function(const char *patched, const char *before, const char *mended);
