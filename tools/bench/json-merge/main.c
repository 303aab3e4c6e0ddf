/* json-merge: a sample's files into its verdict, and verdicts into data.json. */
#include "base/cli.h"
#include "base/files.h"
#include "collection.h"
#include "run-record.h"
#include "verdict.h"

static void write_reply(const char *input, const char *output)
{
    json_auto_t *record = record_read(input, "a reply", "response", OR_EXIT);
    const json_t *text = json_object_get(record, "response");
    write_bytes(output, get_string(record, "response"), json_string_length(text), OR_EXIT);
}

static GStrv read_list(const char *path)
{
    g_autoptr(GString) list = read_bytes(path, OR_EXIT);
    return g_strsplit(g_strchomp(list->str), "\n", -1);
}

int main(int argc, char **argv)
{
    static SampleFiles sample;
    g_autofree char *list = NULL, *run = NULL, *progress = NULL, *price = NULL;
    gboolean reply = FALSE, lines = FALSE, diffs = FALSE;
    int total = 0;
    const GOptionEntry options[] = {
        { "sample", 0, 0, G_OPTION_ARG_FILENAME, &sample.stem, "Judge STEM.gen.json and the rest",
          "STEM" },
        { "task", 0, 0, G_OPTION_ARG_FILENAME, &sample.task, "Its task.json, from dataset-split",
          "FILE" },
        { "model", 0, 0, G_OPTION_ARG_FILENAME, &sample.model, "The name to file it under",
          "NAME" },
        { "rounds", 0, 0, G_OPTION_ARG_INT, &sample.rounds, "Add the verdicts STEM.r1.json and on",
          "N" },
        { "reference", 0, 0, G_OPTION_ARG_FILENAME, &sample.reference,
          "The reference's .hardhat.json", "FILE" },
        { "price", 0, 0, G_OPTION_ARG_FILENAME, &price, "Dollars for a million tokens", "IN/OUT" },
        { "lines", 0, 0, G_OPTION_ARG_NONE, &lines, "Print a data.json's samples, one a line",
          NULL },
        { "diffs", 0, 0, G_OPTION_ARG_NONE, &diffs, "With --lines, add what each repair changed",
          NULL },
        { "list", 0, 0, G_OPTION_ARG_FILENAME, &list, "Verdicts, one path a line", "FILE" },
        { "run", 0, 0, G_OPTION_ARG_FILENAME, &run, "Write run.json from these settings", "FILE" },
        { "reply", 0, 0, G_OPTION_ARG_NONE, &reply, "Print the reply in a .gen.json", NULL },
        { "progress", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &progress, NULL, NULL },
        { "total", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_INT, &total, NULL, NULL },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[VERDICT.json]...",
                                  "Merge results into a verdict or data.json.",
                                  G_MAXINT,
                                  options,
                                  { 0 } });
    price_read(&sample.price, price, OR_EXIT);

    if (reply) {
        write_reply(cli.input, cli.output);
    } else if (lines) {
        collection_write_lines(cli.input, diffs, cli.output);
    } else if (sample.stem) {
        json_auto_t *verdict = verdict_of(&sample);
        record_write(cli.output, verdict, OR_EXIT);
        g_autofree char *line = progress ? verdict_announce(verdict, progress, total) : NULL;
        if (line) puts(line);
    } else {
        g_auto(GStrv) listed = cli.input ? NULL : read_list(list);
        char *const *paths = listed ? listed : cli.operands;
        if (run)
            run_record_write(paths, run, cli.output);
        else
            collection_write_data(paths, cli.output);
    }
    return 0;
}
