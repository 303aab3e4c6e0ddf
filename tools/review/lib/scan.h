/* Compiling a project and running Slither on it. */
#pragma once

#include "graders/findings.h"
#include "units.h"

typedef struct {
    char *base;          /* what the files in units and findings are named from */
    json_t *units;       /* each {version, input, output} */
    GPtrArray *findings; /* in the files under review, gravest first; suppressed ones too */
    json_t *gaps;        /* what Slither could not analyse, as slither_run gives it */
    GPtrArray *left_out; /* findings in other files */
} Scan;

typedef struct {
    Compiler compiler;
    Limits limits;
    gboolean generate_code; /* or solc only checks types */
    gboolean for_patches;
    gboolean with_output; /* or units lack solc's output */
} ScanSettings;

/* clang-format off */
/* A whole project needs more than one contract does. */
#define SCAN_LIMITS { .cpu_seconds = 3600, .megabytes = 8192 }

#define SCAN_OPTIONS(scope, compiler) (const GOptionEntry[]){                                      \
    { "include-tests", 0, 0, G_OPTION_ARG_NONE, &(scope)->tests,                                   \
      "Review tests and mocks too", NULL },                                                        \
    { "include-dependencies", 0, 0, G_OPTION_ARG_NONE, &(scope)->dependencies,                     \
      "Review imported libraries too", NULL },                                                     \
    { "exclude", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(scope)->excluded,                            \
      "Leave out these files or folders", "GLOB" },                                                \
    { "scope", 0, 0, G_OPTION_ARG_FILENAME, &(scope)->list,                                        \
      "Review only the files that FILE lists", "FILE" },                                           \
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &(scope)->encoding,                                 \
      "Of the sources (UTF-8)", "NAME" },                                                          \
    { "solc-version", 0, 0, G_OPTION_ARG_FILENAME, &(compiler)->version,                           \
      "Instead of the project's or the pragmas'", "VERSION" },                                     \
    { "solc", 0, 0, G_OPTION_ARG_FILENAME, &(compiler)->native, "Use a native solc", "PROGRAM" },  \
    { 0 } }
/* clang-format on */

/* NULL with rejection set, perhaps to several lines, if the code does not compile, or Slither
 * can analyse none of it. Any other failure says nothing about the code, and sets error. */
Scan *scan_project(const Project *project, const ScanSettings *settings, GError **rejection,
                   GError **error);
/* The same, but a rejection is printed as warnings, and is then an error. */
Scan *scan_or_explain(const Project *project, const ScanSettings *settings, GError **error);
void scan_free(Scan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scan, scan_free)
