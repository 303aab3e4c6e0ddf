/* What a patch may not add, since running it would not show the harm. Each function returns words
 * for something of which patched has more than any of the sources in allowed, which ends in NULL;
 * or NULL. */
#pragma once

#include <glib.h>

/* For the report mode, whose exploits try only what is listed: tx.origin, delegatecall and
 * selfdestruct; and a function that anyone can call to change the state. */
char *added_opcode(const char *patched, const char *const *allowed);
char *added_function(const char *patched, const char *const *allowed);
/* For the prove mode: a look at the caller, the gas or the block, by which a contract could tell an
 * Attack from honest use. */
char *added_peek(const char *patched, const char *const *allowed);
