#include "cli.h"

#include "text.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define FORMAT_ARGUMENTS(message, format)                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    g_autofree char *(message) = g_strdup_vprintf(format, arguments);                              \
    va_end(arguments)

enum { MAX_MESSAGE_BYTES = 1500 };

static const char *secret;

void conceal(const char *text)
{
    secret = text;
}

static char *line_of(const char *message)
{
    g_autoptr(GString) text = g_string_new(message);
    if (secret) g_string_replace(text, secret, "[key]", 0);
    g_string_replace(text, "##[", "## [", 0); /* a GitHub runner would obey it */
    g_autofree char *printable = text_printable(g_string_truncate(text, MAX_MESSAGE_BYTES)->str);
    return g_strdup_printf("%s: %s", g_get_prgname(), printable);
}

static void report(const char *message)
{
    g_autofree char *line = line_of(message);
    fprintf(stderr, "%s\n", line);
}

void note_failure(const char *message)
{
    const char *path = g_getenv("SOLASSAY_FAILURE_FILE");
    if (!path) return;
    if (!message) {
        unlink(path);
        return;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *line = line_of(message);
    g_mkdir_with_parents(folder, 0777);
    g_file_set_contents(path, line, -1, NULL);
}

void fail(const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    report(message);
    note_failure(message);
    g_free(message); /* exit runs no cleanup */
    exit(EXIT_FAILURE);
}

void fail_usage(const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    report(message);
    g_free(message);
    exit(EXIT_USAGE);
}

void warning(const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    report(message);
}

gboolean refuse(GError **error, const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    g_set_error_literal(error, g_quark_from_static_string("solassay"), 0, message);
    return FALSE;
}

static const char *unless_dash(const char *path)
{
    return g_strcmp0(path, "-") == 0 ? NULL : path;
}

Cli cli_parse(int argc, char **argv, const Usage *usage)
{
    static char *output, **operands, *no_operands[] = { NULL };
    gboolean version = FALSE;
    const GOptionEntry common[] = {
        { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Replace FILE atomically", "FILE" },
        { "version", 0, 0, G_OPTION_ARG_NONE, &version, "Show the version", NULL },
        { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL },
        { 0 },
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new(usage->operands);
    g_option_context_set_summary(context, usage->summary);
    if (usage->options) g_option_context_add_main_entries(context, usage->options, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(usage->shared_options) && usage->shared_options[i]; i++)
        g_option_context_add_main_entries(context, usage->shared_options[i], NULL);
    g_option_context_add_main_entries(context, common, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error))
        fail_usage("%s; see --help", error->message);
    if (version) {
        printf("%s (solassay) %s\n", g_get_prgname(), SOLASSAY_VERSION);
        exit(EXIT_SUCCESS);
    }
    signal(SIGXFSZ, SIG_IGN); /* a quota is then a write error that names the file */

    Cli cli = { .output = unless_dash(output), .operands = operands ? operands : no_operands };
    cli.input = unless_dash(cli.operands[0]);
    cli.operand_count = (int)g_strv_length((char **)cli.operands);
    if (cli.operand_count > usage->max_operands)
        fail_usage("%s: unexpected operand; see --help", cli.operands[usage->max_operands]);
    return cli;
}

void cli_pass_options(GStrvBuilder *command, const GOptionEntry *options)
{
    for (const GOptionEntry *option = options; option->long_name; option++) {
        g_autofree char *word = NULL;
        if (option->arg == G_OPTION_ARG_INT)
            word = g_strdup_printf("--%s=%d", option->long_name, *(int *)option->arg_data);
        else if (option->arg == G_OPTION_ARG_NONE && *(gboolean *)option->arg_data)
            word = g_strconcat("--", option->long_name, NULL);
        else if (option->arg == G_OPTION_ARG_FILENAME && *(char **)option->arg_data)
            word = g_strconcat("--", option->long_name, "=", *(char **)option->arg_data, NULL);
        if (word) g_strv_builder_add(command, word);
    }
}
