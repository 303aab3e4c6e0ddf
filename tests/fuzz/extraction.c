/* Any reply gives no source, or UTF-8 with a licence line. */
#include "../../tools/stages/sol-extract/choose.h"
#include "base/text.h"
#include "fuzz.h"
#include "solidity/blocks.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    g_autofree char *reply = text_from_untrusted(bytes, length);
    g_autoptr(GPtrArray) blocks = blocks_of(answer_of(reply));
    g_autofree char *source = choose_source(blocks, "deployContract('Counter')");
    g_assert(!source || g_utf8_validate(source, -1, NULL));
    g_assert(!source || strstr(source, "SPDX-License-Identifier:"));
    return 0;
}
