/* Compiling Solidity into a .solc.json record, which is also a Hardhat build-info file. */
#pragma once

#include "job.h"

#define SAMPLE_SOURCE "contracts/Sample.sol"

typedef struct {
    char *version; /* of npm's solc; NULL for the pinned one; "auto" follows the pragmas */
    char *native;  /* a solc program, which wins over version */
    char *imports; /* the library that may be imported, if any */
    char *optimize, *via_ir; /* runs, and yes or no */
    const json_t *settings; /* a project's own optimizer, viaIR and evmVersion, in place of those */
} Compiler;

typedef struct {
    const json_t *texts;      /* by name */
    const json_t *remappings; /* may be NULL */
    const char *sample;       /* the name of the reply, if the others are only its context */
} Sources;

/* clang-format off */
#define COMPILER_OPTIONS(compiler) (const GOptionEntry[]){                                         \
    { "solc-version", 0, 0, G_OPTION_ARG_FILENAME, &(compiler)->version,                           \
      "Use this version of npm's solc", "VERSION" },                                               \
    { "solc", 0, 0, G_OPTION_ARG_FILENAME, &(compiler)->native, "Use a native solc", "PROGRAM" },  \
    { "imports", 0, 0, G_OPTION_ARG_FILENAME, &(compiler)->imports,                                \
      "Allow imports from a library: openzeppelin", "LIBRARY" },                                   \
    { "optimize", 0, 0, G_OPTION_ARG_FILENAME, &(compiler)->optimize,                              \
      "Turn the optimizer on", "RUNS" },                                                           \
    { "via-ir", 0, 0, G_OPTION_ARG_FILENAME, &(compiler)->via_ir,                                  \
      "Compile through Yul (no)", "yes|no" },                                                      \
    { 0 } }
/* clang-format on */

/* A setting that is not understood is bad usage. Empty settings become NULL. */
gboolean compiler_check(Compiler *compiler, GError **error);
char *compiler_version(const Compiler *compiler, GError **error);

/* Returns the record's text, for failures of the code too. */
char *compiler_run(const Compiler *compiler, const Limits *limits, const Sources *sources,
                   const char *subject, GError **error);
/* The same for solc's standard input. libraries names the sources that are not the sample's; if it
 * is NULL, no code is measured. */
char *compiler_run_input(const char *native, const char *version, const Limits *limits,
                         const json_t *input, const json_t *libraries, const char *subject,
                         GError **error);
/* The record of a source that was not given to solc. */
char *compiler_refusal(const char *status, const char *cause, const char *message);

/* A record as Hardhat's decoder of errors can read it: with shallow syntax trees. */
char *compilation_for_chain(const char *text);
/* The name of the reply among the sources of a record. */
const char *compilation_place(const json_t *record);
/* A record without its bulky "output" and "input". Fails if text is not one. */
json_t *compilation_summary(const char *text, const char *path, GError **error);
