/* sol-compile: Solidity in, the one compilation that every grader judges out. */
#include "base/cli.h"
#include "base/files.h"
#include "base/home.h"
#include "base/text.h"
#include "graders/compiler.h"
#include "graders/pool.h"
#include "solidity/solidity.h"

enum { MAX_SOURCE_BYTES = 2 * MEGABYTE };

static char *compile(const Compiler *compiler, const Limits *limits, const char *source,
                     const char *name)
{
    if (!solidity_has_contract(source))
        return compiler_refusal("no_code", NULL, "There is no contract to compile.");
    if (strlen(source) > MAX_SOURCE_BYTES)
        return compiler_refusal("error", "other", "The source is over the limit of 2 MB.");
    json_auto_t *sources = json_pack("{ss}", SAMPLE_SOURCE, source);
    return compiler_run(compiler, limits, sources, name, OR_EXIT);
}

int main(int argc, char **argv)
{
    static Compiler compiler;
    Limits limits = DEFAULT_LIMITS;
    gboolean stop = FALSE, cache_folder = FALSE;
    const GOptionEntry options[] = {
        { "stop-workers", 0, 0, G_OPTION_ARG_NONE, &stop, "End the workers of all graders", NULL },
        { "cache-folder", 0, 0, G_OPTION_ARG_NONE, &cache_folder,
          "Print where what is fetched on first use is kept", NULL },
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
        g_autofree char *folder = home_cache_path(NULL), *line = g_strconcat(folder, "\n", NULL);
        write_text(cli.output, line, OR_EXIT);
        return 0;
    }
    if (stop) {
        pool_stop(OR_EXIT);
        return 0;
    }

    g_autoptr(GString) bytes = read_bytes(cli.input, OR_EXIT);
    g_autofree char *source = text_from_untrusted(bytes->str, bytes->len);
    g_autofree char *record = compile(&compiler, &limits, source, input_name(cli.input));
    write_text(cli.output, record, OR_EXIT);
    return 0;
}
