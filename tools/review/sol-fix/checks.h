/* Trying one patch, in memory and on copies. */
#pragma once

#include "../lib/scan.h"

typedef struct {
    Project *project; /* with the patches accepted so far */
    Scan *scan;       /* of that */
    json_t *changed;  /* their texts, by path */
    ScanSettings settings;
    const char *test_command; /* NULL if there are no tests */
} PatchedProject;

/* The finding in the latest scan that is this one, or like it in the same function. */
const Finding *finding_now(const PatchedProject *patched, const Finding *finding);
/* Puts text in place of the finding's file. If that passes every check it stays, and their names
 * are returned. Otherwise NULL, with the first that it failed in error. */
json_t *try_patch(PatchedProject *patched, const Finding *finding, const char *text,
                  GError **error);
