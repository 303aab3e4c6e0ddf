/* stats: data.json in, stats.json or a table out. */
#include "../lib/cli.h"
#include "../lib/files.h"
#include "study.h"
#include "table.h"

int main(int argc, char **argv)
{
    gboolean table = FALSE;
    const GOptionEntry options[] = {
        { "table", 0, 0, G_OPTION_ARG_NONE, &table, "Print a table of the models, not JSON", NULL },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[data.json]", "Work out a run's figures.", 1, options, { 0 } });

    json_auto_t *figures = study_figures(cli.input);

    g_autofree char *text = table ? table_of(figures) : NULL;
    if (text)
        write_text(cli.output, text);
    else
        record_write_readable(cli.output, figures);
    return 0;
}
