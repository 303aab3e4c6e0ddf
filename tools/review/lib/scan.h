/* Compiling a project and running Slither on it. */
#pragma once

#include "graders/job.h"
#include "units.h"

typedef struct {
    char *base;       /* what the files in units and findings are named from */
    json_t *units;    /* each {version, input, output} */
    json_t *findings; /* in the files under review, gravest first, each with its unit's number */
    int left_out;     /* findings in other files */
} Scan;

/* The options that set scan_scope and chosen_compiler. */
extern const GOptionEntry SCAN_OPTIONS[];
extern Scope scan_scope;

/* A whole project needs more than one contract does. */
#define SCAN_LIMITS ((Limits){ .cpu_seconds = 3600, .megabytes = 8192 })

/* NULL if the code does not compile or Slither fails; the error may have several lines. Suppressed
 * findings are kept, and marked. Without with_output, units lack solc's output. */
Scan *scan_project(const Project *project, gboolean generate_code, gboolean with_output,
                   GError **error);
void scan_free(Scan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scan, scan_free)

/* Exits 1, printing each line of the error. */
G_NORETURN void fail_scanning(const char *path, const GError *error);
