/* dataset-split: task folders and CSV files in; each task's files, and a list of their hashes, out.
 */
#include "base/cli.h"
#include "tasks/dataset.h"

int main(int argc, char **argv)
{
    g_autofree char *results = NULL, *names = NULL, *encoding = NULL;
    gboolean hide_tests = FALSE;
    const GOptionEntry options[] = {
        { "directory", 'd', 0, G_OPTION_ARG_FILENAME, &results, "Write the tasks' files here",
          "DIR" },
        { "tasks", 0, 0, G_OPTION_ARG_FILENAME, &names, "Keep only these tasks", "NAMES" },
        { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding, "Of the dataset's text (UTF-8)",
          "NAME" },
        { "hide-tests", 0, 0, G_OPTION_ARG_NONE, &hide_tests,
          "Keep the visible tests out of the prompts", NULL },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[FOLDER|FILE.csv]...",
                                  "Split datasets into prompts and tests.",
                                  G_MAXINT,
                                  options,
                                  { 0 } });

    char *const from_stdin[] = { (char *)"-", NULL };
    g_autoptr(GPtrArray) tasks =
        dataset_read(cli.operand_count ? cli.operands : from_stdin,
                     &(DatasetOptions){ names, encoding, hide_tests }, OR_EXIT);

    json_t *listings = json_array();
    for (guint i = 0; i < tasks->len; i++) {
        if (results) task_write(tasks->pdata[i], results, OR_EXIT);
        json_array_append_new(listings, task_description(tasks->pdata[i], TRUE));
    }
    json_auto_t *record = json_pack("{si so}", "format", RECORD_FORMAT, "tasks", listings);
    record_write_readable(cli.output, record, OR_EXIT);
    return 0;
}
