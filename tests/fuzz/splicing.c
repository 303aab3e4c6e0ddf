/* Any patch leaves any source as UTF-8. The input is the source, a form feed and the patch. */
#include "base/text.h"
#include "fuzz.h"
#include "solidity/splice.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    g_autofree char *text = text_from_untrusted(bytes, length);
    g_auto(GStrv) parts = g_strsplit(text, "\f", 2);
    if (g_strv_length(parts) < 2) return 0;
    g_autofree char *patched = splice_patch(parts[0], "SimpleBank", parts[1]);
    g_assert(!patched || g_utf8_validate(patched, -1, NULL));
    return 0;
}
