/* The findings that a project has told Slither to hide. */
#pragma once

#include "solidity/project.h"

/* Sets "suppressed" on each finding that a comment, slither.config.json or the triage file hides.
 */
void suppress_findings(const Project *project, const char *base, json_t *findings);
