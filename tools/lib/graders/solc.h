/* Finding and running a Solidity compiler. */
#pragma once

#include "job.h"

/* Fails for a release that npm does not hold, or that takes no standard JSON. */
gboolean solc_can_be_had(const char *version, GError **error);
/* The newest that can be had and that all ranges allow, up to the pinned one. Fails, naming
 * subject, if they allow only others. If they allow none, the pinned one, so that solc says what is
 * wrong. */
char *solc_newest(const json_t *ranges, const char *subject, GError **error);
/* Runs a native solc, or with NULL npm's, on standard JSON. Fails rather than run another version.
 * npm's is installed on first use, and again if the cached one is wrong or does not load. */
Job *solc_run(const char *native, const char *version, const json_t *input, const Limits *limits,
              const char *subject, GError **error);
char *solc_native_path(const char *program, GError **error);
char *solc_native_version(const char *program, GError **error);
