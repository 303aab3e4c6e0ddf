/* The record that the tools after sol-scan pass on, and their options, which sol-review takes too.
 */
#pragma once

#include "graders/findings.h"

typedef struct {
    char *min_severity, *fail_on, *baseline, *write_baseline;
    char *format, *test_command;
    char *since;
    gboolean allow_partial;
    int fix_tries;
} ReviewSettings;

/* clang-format off */
#define DEFAULT_REVIEW_SETTINGS { .fix_tries = 3 }

#define TRIAGE_OPTIONS(settings) (const GOptionEntry[]){                                           \
    { "min-severity", 0, 0, G_OPTION_ARG_FILENAME, &(settings)->min_severity,                      \
      "high, medium (the default), low, informational or optimization", "LEVEL" },                 \
    { "fail-on", 0, 0, G_OPTION_ARG_FILENAME, &(settings)->fail_on,                                \
      "Exit 3 on a finding this grave: high, medium, low or none", "LEVEL" },                      \
    { "baseline", 0, 0, G_OPTION_ARG_FILENAME, &(settings)->baseline,                              \
      "Report and gate only what is not in FILE", "FILE" },                                        \
    { "write-baseline", 0, 0, G_OPTION_ARG_FILENAME, &(settings)->write_baseline,                  \
      "Record today's findings in FILE", "FILE" },                                                 \
    { 0 } }

#define SINCE_OPTIONS(settings) (const GOptionEntry[]){                                            \
    { "since", 0, 0, G_OPTION_ARG_FILENAME, &(settings)->since,                                    \
      "Report and gate only what the commit REF did not have", "REF" },                            \
    { 0 } }

#define PARTIAL_OPTIONS(settings) (const GOptionEntry[]){                                          \
    { "allow-partial", 0, 0, G_OPTION_ARG_NONE, &(settings)->allow_partial,                        \
      "Accept that Slither cannot analyse some of the code", NULL },                               \
    { 0 } }

#define FIX_OPTIONS(settings) (const GOptionEntry[]){                                              \
    { "fix-tries", 0, 0, G_OPTION_ARG_INT, &(settings)->fix_tries,                                 \
      "Patches to try for a finding (3)", "N" },                                                   \
    { "test-command", 0, 0, G_OPTION_ARG_FILENAME, &(settings)->test_command,                      \
      "Instead of forge test or hardhat test", "COMMAND" },                                        \
    { 0 } }

#define FORMAT_OPTIONS(settings) (const GOptionEntry[]){                                           \
    { "format", 'f', 0, G_OPTION_ARG_FILENAME, &(settings)->format,                                \
      "text, json, markdown, sarif, github or diff", "FORMAT" },                                   \
    { 0 } }
/* clang-format on */

/* A value that is not understood is bad usage. */
gboolean review_settings_check(const ReviewSettings *settings, GError **error);
/* Whether code was not analysed, and neither the scan's options nor these accept that. */
gboolean review_has_gaps(const json_t *record, const ReviewSettings *settings);
/* In any case. IMPACT_COUNT if the name is none. */
Impact impact_named(const char *name);

typedef struct {
    json_t *record;
    GPtrArray *findings; /* a change to the record of one is a change to the review's */
} Review;

/* Fails unless the file is the output of sol-scan, or of a tool after it. */
Review *review_read(const char *path, GError **error);
void review_free(Review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_free)
