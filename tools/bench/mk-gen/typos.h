/* Settings that make would pass over in silence. */
#pragma once

#include "orders.h"

/* Reads config, which may be missing, and the variables of make's command line. Exits 2 on a line
 * that make takes for a rule, and warns of a name that is a slip away from one of ours. */
void typos_check(Orders *orders, const char *config);
/* Of variables given to a generated Makefile, which has its own settings. */
void typos_warn_of_overrides(void);
