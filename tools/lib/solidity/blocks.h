/* Finding the stretches of a reply that may be Solidity. */
#pragma once

#include <glib.h>

/* Cuts the model's thinking out of reply, and returns that. */
char *answer_of(char *reply);
/* In order: the inside of every fence, and every run of declarations outside one. */
GPtrArray *blocks_of(const char *answer);
