/* The options of the tools that follow sol-scan, which sol-review takes too. */
#pragma once

#include "graders/findings.h"

typedef struct {
    char *min_severity, *fail_on, *baseline, *write_baseline;
    char *format, *test_command;
    int fix_tries;
} Triage;

/* The options that set triage. */
extern const GOptionEntry TRIAGE_OPTIONS[], FIX_OPTIONS[], FORMAT_OPTIONS[];
extern Triage triage;

/* Exits 2 on a value that is not understood. */
void triage_check(void);
/* In any case. IMPACT_COUNT if the name is none. */
Impact impact_named(const char *name);
/* Exits 1 unless the file is the output of sol-scan, or of a tool after it. */
json_t *review_read(const char *path);
