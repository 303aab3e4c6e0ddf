/* Slither's findings, as sol-slither writes them. */
#pragma once

#include "base/record.h"

typedef enum {
    IMPACT_HIGH,
    IMPACT_MEDIUM,
    IMPACT_LOW,
    IMPACT_INFORMATIONAL,
    IMPACT_OPTIMIZATION,
    IMPACT_COUNT
} Impact;

extern const char *const IMPACT_NAMES[IMPACT_COUNT];

/* Exits 1 on an impact that is none of Slither's, so that it cannot pass for harmless. */
Impact finding_impact(const json_t *finding);
/* Whether a .slither.json was analysed and has nothing as grave as `least` but for the detectors
 * in allowed, which may be NULL. */
gboolean analysis_is_clean(const json_t *analysis, Impact least, const json_t *allowed);
/* Gravest first, then by detector and place. */
void findings_sort(json_t *findings);
