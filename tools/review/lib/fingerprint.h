/* A finding's identity, for baselines. It holds no file, line, spacing or comment. Baselines that
 * users keep depend on it, so it must not change. */
#pragma once

#include "base/record.h"

/* Sets "fingerprint" on each finding that is not suppressed. Findings that are otherwise alike are
 * numbered in order, so that one more is new. */
void fingerprint_findings(json_t *findings);
