/* From the events of a Mocha run to a .hardhat.json record. */
#pragma once

#include "graders/job.h"

/* A record for tests that were not run. */
json_t *report_not_run(const char *status, const char *reason);
json_t *report_of_run(const Job *job);
