/* Any reply gives no source, or UTF-8 with a licence line. */
#include "../../tools/lib/blocks.h"
#include "../../tools/lib/text.h"
#include "../../tools/sol-extract/choose.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    g_autofree char *reply = text_from_untrusted(bytes, length);
    g_autoptr(GPtrArray) blocks = blocks_of(answer_of(reply));
    g_autofree char *source = choose_source(blocks, "deployContract('Counter')");
    g_assert(!source || g_utf8_validate(source, -1, NULL));
    g_assert(!source || strstr(source, "SPDX-License-Identifier:"));
    return 0;
}
