/* stats: data.json in; stats.json, a table or a comparison out. */
#include "../lib/draws.h"
#include "audits.h"
#include "base/cli.h"
#include "base/files.h"
#include "compare.h"
#include "doubts.h"
#include "ranking.h"
#include "table.h"

#include <unistd.h>

static json_t *comparisons_of(const Cli *cli)
{
    const char *a = cli->operands[0], *b = cli->operands[1], *path = cli->operands[2];
    if (!path && file_exists(a) && file_exists(b)) return compare_runs(a, b);
    if (!path && isatty(STDIN_FILENO)) fail_usage("name the data.json too: --compare A B FILE");
    g_autoptr(GPtrArray) study = study_read(path);
    doubts_warn_of_mixing(study);
    const StudyModel *first = study_model(study, a), *second = study_model(study, b);
    if (!first || !second) fail("%s: has no model named %s", input_name(path), first ? b : a);
    return json_pack("[o]", compare_models(first, a, second, b));
}

int main(int argc, char **argv)
{
    gboolean table = FALSE, compare = FALSE, as_json = FALSE, audits = FALSE, warnings = TRUE,
             rank = FALSE;
    g_autofree char *draw_list = NULL;
    const GOptionEntry options[] = {
        { "table", 0, 0, G_OPTION_ARG_NONE, &table, "Print a table of the models, not JSON", NULL },
        { "compare", 0, 0, G_OPTION_ARG_NONE, &compare, "Compare A and B: two models, or two runs",
          NULL },
        { "rank", 0, 0, G_OPTION_ARG_NONE, &rank, "Rank the models, and compare every pair", NULL },
        { "k", 0, 0, G_OPTION_ARG_STRING, &draw_list, "The k of pass@k (1 5 10 100)", "LIST" },
        { "audits", 0, 0, G_OPTION_ARG_NONE, &audits, "Print a table of graded audit episodes",
          NULL },
        { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print the comparison as JSON", NULL },
        { "no-warnings", 0, G_OPTION_FLAG_HIDDEN | G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE,
          &warnings, NULL, NULL },
        { 0 },
    };
    Cli cli =
        cli_parse(argc, argv,
                  &(Usage){ "[A B] [data.json]", "Work out a run's figures.", 3, options, { 0 } });
    if (compare ? cli.operand_count < 2 : cli.operand_count > 1)
        fail_usage("expected [data.json], or --compare A B [data.json]; see --help");
    if (rank && (table || compare || audits)) fail_usage("--rank goes with no other output");
    g_autoptr(GArray) draws = draws_read(draw_list, OR_EXIT);

    if (audits) {
        g_autofree char *text = audits_table(cli.input);
        write_text(cli.output, text, OR_EXIT);
        return 0;
    }

    g_autoptr(GPtrArray) study = compare ? NULL : study_read(cli.input);
    if (study && warnings) doubts_warn_of_mixing(study);
    if (study && draw_list) doubts_warn_of_draws(study, draws);
    json_auto_t *record =
        compare ? json_pack("{si so}", "format", RECORD_FORMAT, "comparisons", comparisons_of(&cli))
        : rank  ? ranking_of(study)
                : study_figures(study, draws);

    g_autofree char *text = NULL;
    if (compare && !as_json) text = comparisons_in_words(json_object_get(record, "comparisons"));
    if (table && !compare) text = table_of(record);
    if (text)
        write_text(cli.output, text, OR_EXIT);
    else
        record_write_readable(cli.output, record, OR_EXIT);
    if (study && table) doubts_warn_of_limits(study);
    if (study && table) doubts_warn_of_missing_tasks(study);
    return 0;
}
