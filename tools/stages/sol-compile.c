/* sol-compile: Solidity in, the one compilation that every grader judges out. */
#include "base/cli.h"
#include "base/files.h"
#include "base/home.h"
#include "base/text.h"
#include "graders/pool.h"
#include "lib/twins.h"
#include "solidity/solidity.h"
#include "tasks/task-project.h"

enum { MAX_SOURCE_BYTES = 2 * MEGABYTE };

static char *compile(TaskProject *task, const Compiler *compiler, const Limits *limits,
                     const char *source, const char *name)
{
    /* A project's file may hold only free functions. */
    gboolean plain = g_str_equal(task->place, SAMPLE_SOURCE);
    if (plain ? !solidity_has_contract(source) : text_is_blank(source))
        return compiler_refusal("no_code", NULL, "There is no contract to compile.");
    if (strlen(source) > MAX_SOURCE_BYTES)
        return compiler_refusal("error", "other", "The source is over the limit of 2 MB.");
    return task_project_compile(task, source, compiler, limits, name, OR_EXIT);
}

int main(int argc, char **argv)
{
    static Compiler compiler;
    Limits limits = DEFAULT_LIMITS;
    g_autofree char *folder = NULL, *twins = NULL;
    gboolean stop = FALSE, cache_folder = FALSE;
    const GOptionEntry options[] = {
        { "task", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Compile it in this task's context",
          "DIR" },
        { "stop-workers", 0, 0, G_OPTION_ARG_NONE, &stop, "End the workers of all graders", NULL },
        { "cache-folder", 0, 0, G_OPTION_ARG_NONE, &cache_folder,
          "Print where what is fetched on first use is kept", NULL },
        TWINS_OPTION(&twins),
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[FILE.sol]",
                                  "Compile Solidity into a .solc.json.",
                                  1,
                                  options,
                                  { COMPILER_OPTIONS(&compiler), LIMIT_OPTIONS(&limits) } });
    compiler_check(&compiler, OR_EXIT);
    if (cache_folder) {
        g_autofree char *cache = home_cache_path(NULL), *line = g_strconcat(cache, "\n", NULL);
        write_text(cli.output, line, OR_EXIT);
        return 0;
    }
    if (stop) {
        pool_stop(OR_EXIT);
        return 0;
    }
    if (twins_copy_result(twins, &cli, OR_EXIT)) return 0;

    g_autoptr(GString) bytes = read_bytes(cli.input, OR_EXIT);
    g_autofree char *source = text_from_untrusted(bytes->str, bytes->len);
    if (folder && !g_file_test(folder, G_FILE_TEST_IS_DIR)) fail("%s: not a folder", folder);
    g_autoptr(TaskProject) task = task_project_open(folder, OR_EXIT);
    g_autofree char *record = compile(task, &compiler, &limits, source, input_name(cli.input));
    write_text(cli.output, record, OR_EXIT);
    return 0;
}
