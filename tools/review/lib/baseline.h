/* Findings that are known, and which of today's they stand for. */
#pragma once

#include "graders/findings.h"

/* With no line, so that a list of them diffs well. */
json_t *baseline_entry(const json_t *reported);
/* A set of those findings that entries, a list of the above, account for. Each serves once. */
GHashTable *baseline_match(const json_t *entries, const GPtrArray *findings);
