/* Running the original against a drafted task's tests, with the benchmark's own graders. */
#pragma once

#include "graders/findings.h"
#include "graders/job.h"
#include "graders/test-run.h"

/* tests names their file in folder. NULL, with the reason, unless the run ends and some pass. */
TestRun *trial_run(const char *folder, const char *tests, Limits limits, GError **reason);
/* Then they ask for no work. */
gboolean trial_skeleton_passes(const char *folder, const char *tests, Limits limits);
/* Of the reference. */
Analysis *trial_analyse(const char *folder, Limits limits);
