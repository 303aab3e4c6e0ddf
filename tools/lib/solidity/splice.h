/* Putting a model's patch into a source. */
#pragma once

#include <glib.h>

/* A patch may stand among prose and fences. With a pragma and the contract in it, it is the whole
 * source. Otherwise each member replaces the one of its name and parameter types, or is added to
 * contract. NULL if the patch holds no Solidity of either kind. */
char *splice_patch(const char *source, const char *contract, const char *patch);
