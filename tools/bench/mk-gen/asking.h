/* Running one of the tools that ask a model, with that model's settings. */
#pragma once

#include "orders.h"

/* With an empty name, the model is the one that arguments choose with -m, or the review's own. */
G_NORETURN void asking_become(Orders *orders, const char *tool, const char *name,
                              char *const *arguments);
