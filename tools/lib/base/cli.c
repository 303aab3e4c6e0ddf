#include "cli.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static const char *unless_dash(const char *path)
{
    return g_strcmp0(path, "-") == 0 ? NULL : path;
}

/* An exit status is a verdict too, also from a tool that has no output to refuse. */
static void check_searches(int status, void *data G_GNUC_UNUSED)
{
    if (status == EXIT_SUCCESS || status == EXIT_GATE) searches_finished(OR_EXIT);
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
    on_exit(check_searches, NULL);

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
        char **items =
            option->arg == G_OPTION_ARG_FILENAME_ARRAY ? *(char ***)option->arg_data : NULL;
        for (; items && *items; items++) {
            g_autofree char *item = g_strconcat("--", option->long_name, "=", *items, NULL);
            g_strv_builder_add(command, item);
        }
    }
}
