/* check-dataset: each task's tests against right, wrong and mutated contracts. */
#pragma once

#include "orders.h"

/* Returns the exit status. */
int check_run(Orders *orders);
