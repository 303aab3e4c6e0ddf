/* Trying one patch, in memory and on copies. */
#pragma once

#include "patched.h"

/* The finding in the latest scan that is this one, or like it in the same function. */
const Finding *finding_now(const PatchedProject *patched, const Finding *finding);
/* Puts text in place of the finding's file. If that passes every check it stays, and the finding's
 * fix is returned, which names them and those that could not be run. Otherwise NULL, with the first
 * that it failed in error. */
json_t *try_patch(PatchedProject *patched, const Finding *finding, const char *text,
                  GError **error);
