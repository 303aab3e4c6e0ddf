/* dataset-split: task folders and CSV files in; each task's files, and a list of their hashes, out.
 */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "tasks/dataset.h"

static void write_part(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    write_if_changed(path, text, OR_EXIT);
}

static json_t *description_of(const json_t *task)
{
    json_t *description = json_pack("{si}", "format", RECORD_FORMAT);
    copy_member(description, task, "name");
    copy_member(description, task, "set");
    copy_member(description, task, "allow");
    return description;
}

static void write_task(const char *results, const json_t *task)
{
    const char *name = get_string(task, "name");
    g_autofree char *folder = g_build_filename(results, ".tasks", name, NULL);
    g_autofree char *test = g_strconcat("extracted_tests/", name, ".js", NULL);
    json_auto_t *description = description_of(task);
    g_autofree char *description_text = json_text(description);
    write_part(results, test, get_string(task, "test"));
    write_part(folder, "prompt.md", get_string(task, "prompt"));
    write_part(folder, "hidden.js", get_string(task, "hidden"));
    write_part(folder, "reference.sol", get_string(task, "reference"));
    write_part(folder, "task.json", description_text);
    g_autofree char *helpers = g_build_filename(folder, "helpers", NULL);
    write_folder(helpers, ".sol", json_object_get(task, "helpers"), OR_EXIT);
}

static json_t *listing_of(const json_t *task)
{
    json_t *listing = description_of(task), *hashes = json_object();
    const char *const parts[] = { "prompt", "test", "hidden", "helpers", "reference", NULL };
    for (const char *const *part = parts; *part; part++) {
        const json_t *content = json_object_get(task, *part);
        if (json_string_length(content) == 0 && json_object_size(content) == 0) continue;
        g_autofree char *hash =
            json_is_string(content) ? text_sha256(get_string(task, *part)) : json_sha256(content);
        json_object_set_new(hashes, *part, json_string(hash));
    }
    json_object_del(listing, "format");
    json_object_set_new(listing, "sha256", hashes);
    return listing;
}

int main(int argc, char **argv)
{
    g_autofree char *results = NULL, *names = NULL, *encoding = NULL;
    const GOptionEntry options[] = {
        { "directory", 'd', 0, G_OPTION_ARG_FILENAME, &results, "Write the tasks' files here",
          "DIR" },
        { "tasks", 0, 0, G_OPTION_ARG_FILENAME, &names, "Keep only these tasks", "NAMES" },
        { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding, "Of the dataset's text (UTF-8)",
          "NAME" },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[FOLDER|FILE.csv]...",
                                  "Split datasets into prompts and tests.",
                                  G_MAXINT,
                                  options,
                                  { 0 } });

    char *const from_stdin[] = { (char *)"-", NULL };
    json_auto_t *tasks = dataset_read(cli.operand_count ? cli.operands : from_stdin, encoding);
    dataset_keep(tasks, names);

    json_t *listings = json_array();
    FOR_EACH_ITEM (task, tasks) {
        if (results) write_task(results, task);
        json_array_append_new(listings, listing_of(task));
    }
    json_auto_t *record = json_pack("{si so}", "format", RECORD_FORMAT, "tasks", listings);
    record_write_readable(cli.output, record, OR_EXIT);
    return 0;
}
