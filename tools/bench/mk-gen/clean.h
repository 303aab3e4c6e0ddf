/* Removing results. The folder may be the user's own, so a file goes only if it shows that a run
 * wrote it. The stored replies stay. */
#pragma once

#include "orders.h"

/* `make clean`. */
void clean_results(const Orders *orders);
/* `make reask`: the next run asks again for the replies that doubt_about speaks of. */
void withdraw_doubtful_replies(const Orders *orders);
