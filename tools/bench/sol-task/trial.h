/* Running the original against a drafted task's tests, with the benchmark's own graders. */
#pragma once

#include "graders/findings.h"
#include "graders/job.h"
#include "graders/test-run.h"

/* tests names their file in folder. NULL, with the reason, unless the run ends and some pass. */
TestRun *trial_run(const char *folder, const char *tests, Limits limits, GError **reason);
/* Of the reference as trial_run last compiled it. */
Analysis *trial_analyse(Limits limits);
