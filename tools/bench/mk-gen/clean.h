/* `make clean`. The folder may be the user's own, so a file goes only if it shows that a run wrote
 * it. The stored replies stay. */
#pragma once

#include "orders.h"

void clean_results(const Orders *orders);
