/* A project with the patches that have been accepted, which are only in memory. */
#pragma once

#include "../lib/scan.h"

typedef struct {
    Project *project; /* with the patches accepted so far */
    Scan *scan;       /* of that */
    json_t *changed;  /* their texts, by path */
    ScanSettings settings;
    const char *test_command; /* the user's own, or NULL */
    json_t *broken;           /* by a project's root, how its tests fail unpatched, or null */
} PatchedProject;
