/* The k of pass@k. */
#pragma once

#include "base/error.h"

/* The ints of a list such as "1 3 10", rising, and always with 1. NULL is the usual list. */
GArray *draws_read(const char *list, GError **error);
