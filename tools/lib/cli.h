/* What every tool has in common: options, messages and exit statuses. */
#pragma once

#include <glib.h>

enum { EXIT_USAGE = 2, EXIT_GATE = 3 };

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
    const GOptionEntry *shared_options[6];
} Usage;

/* Adds -o, --help and --version to the tool's options; exits 2 on bad usage. */
Cli cli_parse(int argc, char **argv, const Usage *usage);

/* Adds the present values of flags, strings and integers, for a tool that takes them too. */
void cli_pass_options(GStrvBuilder *command, const GOptionEntry *options);

G_NORETURN void fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
G_NORETURN void fail_usage(const char *format, ...) G_GNUC_PRINTF(1, 2);
void warning(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* No message will show this text, which must outlive them. */
void conceal(const char *text);

/* Leaves the cause for `make status` without printing it; NULL withdraws it. */
void note_failure(const char *message);

/* Sets error and returns FALSE, for parsers that leave reporting to their caller. */
gboolean refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
