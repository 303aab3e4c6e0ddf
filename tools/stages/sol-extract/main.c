/* sol-extract: the Solidity in a model's reply, or nothing. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "choose.h"
#include "solidity/blocks.h"

int main(int argc, char **argv)
{
    g_autofree char *test_path = NULL;
    const GOptionEntry options[] = {
        { "test", 't', 0, G_OPTION_ARG_FILENAME, &test_path,
          "Prefer the contracts that these tests name", "FILE" },
        { 0 },
    };
    Cli cli = cli_parse(
        argc, argv,
        &(Usage){ "[REPLY]", "Print the Solidity in a model's reply.", 1, options, { 0 } });

    g_autoptr(GString) bytes = read_bytes(cli.input, OR_EXIT);
    g_autofree char *reply = text_from_untrusted(bytes->str, bytes->len);
    g_autofree char *test = test_path ? text_read(test_path, NULL, OR_EXIT) : NULL;

    g_autoptr(GPtrArray) blocks = blocks_of(answer_of(reply));
    g_autofree char *source = choose_source(blocks, test);
    write_text(cli.output, source ? source : "", OR_EXIT);
    return 0;
}
