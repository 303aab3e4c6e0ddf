/* Findings, files and gaps as the review's record has them. Files are named from folder. */
#pragma once

#include "../lib/scan.h"

/* Those that are not suppressed. With briefings, the scan must have solc's output. */
json_t *reported_findings(const Project *project, const Scan *scan, const char *folder,
                          gboolean briefings);
/* Every contract file that was found or reviewed, with its status and the rule that left it out. */
json_t *reported_sources(const Project *project, const Scan *scan, const char *folder);
json_t *reported_gaps(const Scan *scan, const char *folder);
/* The High findings in files that are left out, where a reviewed contract reaches them. */
json_t *reported_inherited(const Project *project, const Scan *scan, const char *folder);
