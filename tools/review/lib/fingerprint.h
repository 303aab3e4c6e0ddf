/* A finding's identity, for baselines. It holds no file, line, spacing or comment. Baselines that
 * users keep depend on it, so it must not change. */
#pragma once

#include "graders/findings.h"

/* Sets the fingerprint of each finding that is not suppressed. Findings that are otherwise alike
 * are numbered in order, so that one more is new. */
void fingerprint_findings(GPtrArray *findings);
