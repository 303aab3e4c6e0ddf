/* The findings that a project has told Slither to hide. */
#pragma once

#include "graders/findings.h"
#include "solidity/project.h"

/* Marks each finding that a comment, slither.config.json or the triage file hides. */
gboolean suppress_findings(const Project *project, const char *base, GPtrArray *findings,
                           GError **error);
/* Sets key to the setting that hides the findings in a file, or to NULL. */
gboolean find_path_filter(const Project *project, const char *path, const char **key,
                          GError **error);
