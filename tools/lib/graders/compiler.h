/* Compiling Solidity into a .solc.json record, which is also a Hardhat build-info file. */
#pragma once

#include "base/slice.h"

#define SAMPLE_SOURCE "contracts/Sample.sol"

typedef struct {
    char *version; /* of npm's solc; NULL for the pinned one; "auto" follows the pragmas */
    char *native;  /* a solc program, which wins over version */
    char *imports; /* the library that may be imported, if any */
} Compiler;

/* --solc-version, --solc and --imports, which set chosen_compiler. */
extern const GOptionEntry COMPILER_OPTIONS[];
extern Compiler chosen_compiler;

/* Exits 2 on a setting that is not understood. Empty settings become NULL. */
void compiler_check(Compiler *compiler);
char *compiler_version(const Compiler *compiler);

/* sources maps names to text. Returns the record's text, for failures of the code too. */
char *compiler_run(const Compiler *compiler, const json_t *sources, const char *subject);
/* The same for solc's standard input. libraries names the sources that are not the sample's; if it
 * is NULL, no code is measured. */
char *compiler_run_input(const char *native, const char *version, const json_t *input,
                         const json_t *libraries, const char *subject);
/* The record of a source that was not given to solc. */
char *compiler_refusal(const char *status, const char *cause, const char *message);

/* A record without its bulky "output" and "input". Exits 1 if text is not one. */
json_t *compilation_summary(const char *text, const char *path);
