/* Finding the stretches of a reply that may be Solidity. */
#pragma once

#include <glib.h>

/* The reply without the model's thinking. Points into reply. */
const char *answer_of(const char *reply);
/* In order: the inside of every fence, and every run of declarations outside one. */
GPtrArray *blocks_of(const char *answer);
