/* A model's answer, as it gives it: members, a file that may skip parts, or a diff. */
#pragma once

#include <glib.h>

/* The source with the answer put in. Where a diff fits twice, it goes nearest to line. */
char *answer_apply(const char *source, const char *contract, int line, const char *answer,
                   GError **error);
