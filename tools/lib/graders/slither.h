/* One analysis by Slither's worker. */
#pragma once

#include "job.h"

/* request has solc's input and output. Returns {findings, gaps}, where each gap is code that could
 * not be analysed, with its reason and, if known, file, line and scope; or {stopped}, with why
 * nothing could be. Fails only on a fault of the machinery. */
json_t *slither_run(const char *request, const Limits *limits, const char *subject, GError **error);
