/* What a patch in the report mode may not add, since no listed exploit would try it. Each function
 * returns words for something of which patched has more than any of the sources in allowed, which
 * ends in NULL; or NULL. */
#pragma once

#include <glib.h>

/* tx.origin, delegatecall and selfdestruct; and a function that anyone can call to change the
 * state. */
char *added_opcode(const char *patched, const char *const *allowed);
char *added_function(const char *patched, const char *const *allowed);
