/* sol-compile: Solidity in, the one compilation that every grader judges out. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "graders/compiler.h"
#include "graders/job.h"
#include "graders/pool.h"
#include "solidity/solidity.h"

enum { MAX_SOURCE_BYTES = 2 * MEGABYTE };

static char *compile(const Compiler *compiler, const char *source, const char *name)
{
    if (!solidity_has_contract(source))
        return compiler_refusal("no_code", NULL, "There is no contract to compile.");
    if (strlen(source) > MAX_SOURCE_BYTES)
        return compiler_refusal("error", "other", "The source is over the limit of 2 MB.");
    json_auto_t *sources = json_pack("{ss}", SAMPLE_SOURCE, source);
    return compiler_run(compiler, sources, name);
}

int main(int argc, char **argv)
{
    gboolean stop = FALSE;
    const GOptionEntry options[] = {
        { "stop-workers", 0, 0, G_OPTION_ARG_NONE, &stop, "End the workers of all graders", NULL },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[FILE.sol]",
                                  "Compile Solidity into a .solc.json.",
                                  1,
                                  options,
                                  { COMPILER_OPTIONS, JOB_OPTIONS } });
    compiler_check(&chosen_compiler);
    if (stop) {
        pool_stop();
        return 0;
    }

    g_autoptr(GString) bytes = read_bytes(cli.input, OR_EXIT);
    g_autofree char *source = text_from_untrusted(bytes->str, bytes->len);
    g_autofree char *record = compile(&chosen_compiler, source, input_name(cli.input));
    write_text(cli.output, record, OR_EXIT);
    return 0;
}
