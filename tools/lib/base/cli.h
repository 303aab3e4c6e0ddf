/* What every tool has in common: its options. */
#pragma once

#include "error.h"

typedef struct {
    const char *output;    /* -o FILE, or NULL for stdout */
    const char *input;     /* the first operand, or NULL for stdin */
    char *const *operands; /* NULL-terminated */
    int operand_count;
} Cli;

typedef struct {
    const char *operands; /* as shown by --help */
    const char *summary;
    int max_operands;
    const GOptionEntry *options;
    const GOptionEntry *shared_options[12];
} Usage;

/* Adds -o, --help and --version to the tool's options; exits 2 on bad usage. */
Cli cli_parse(int argc, char **argv, const Usage *usage);

/* Adds the present values of the options, for a tool that takes them too. */
void cli_pass_options(GStrvBuilder *command, const GOptionEntry *options);
