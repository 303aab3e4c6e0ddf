/* sol-extract: the Solidity in a model's reply, or nothing. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "choose.h"
#include "complete.h"
#include "solidity/blocks.h"
#include "tasks/task-project.h"

int main(int argc, char **argv)
{
    g_autofree char *test_path = NULL, *task = NULL;
    const GOptionEntry options[] = {
        { "test", 't', 0, G_OPTION_ARG_FILENAME, &test_path,
          "Prefer the contracts that these tests name", "FILE" },
        { "task", 0, 0, G_OPTION_ARG_FILENAME, &task,
          "Join it to this task's skeleton, if it has one", "DIR" },
        { 0 },
    };
    Cli cli = cli_parse(
        argc, argv,
        &(Usage){ "[REPLY]", "Print the Solidity in a model's reply.", 1, options, { 0 } });

    g_autoptr(GString) bytes = read_bytes(cli.input, OR_EXIT);
    g_autofree char *reply = text_from_untrusted(bytes->str, bytes->len);
    g_autofree char *test = test_path ? text_read(test_path, NULL, OR_EXIT) : NULL;

    g_autofree char *place = task_place(task, OR_EXIT), *name = g_path_get_basename(place);
    name[strlen(name) - strlen(".sol")] = '\0';
    g_autofree char *path = task ? g_build_filename(task, "skeleton.sol", NULL) : NULL;
    g_autofree char *skeleton = path && file_exists(path) ? text_read(path, NULL, OR_EXIT) : NULL;

    g_autofree char *answer =
        skeleton ? without_asides(skeleton, name, answer_of(reply)) : g_strdup(answer_of(reply));
    g_autoptr(GPtrArray) blocks = blocks_of(answer);
    /* A file is named after its contract, as a test would name it. */
    g_autofree char *naming = g_str_equal(place, SAMPLE_SOURCE)
                                  ? g_strdup(test)
                                  : g_strdup_printf("'%s' %s", name, test ? test : "");
    g_autofree char *chosen = choose_source(blocks, naming);
    g_autofree char *source =
        skeleton ? complete_skeleton(skeleton, name, answer, chosen) : g_strdup(chosen);
    write_text(cli.output, source ? source : "", OR_EXIT);
    return 0;
}
