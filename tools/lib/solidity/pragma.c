#include "pragma.h"

#include "base/pattern.h"
#include "solidity.h"

int solc_version_number(const char *version)
{
    static Pattern form = { .source = "^0\\.([4-9])\\.(\\d{1,3})\\z" };
    Match match;
    if (!pattern_find(&form, version, strlen(version), 0, &match)) return -1;
    return (int)(g_ascii_strtoll(version + match.start[1], NULL, 10) * 1000 +
                 g_ascii_strtoll(version + match.start[2], NULL, 10));
}

/* A range without its comments. A version may stand in quotes. */
static char *range_between(const char *source, gsize at, gsize end)
{
    GString *range = g_string_new(NULL);
    while (at < end) {
        gsize next = MAX(solidity_skip_quoted(source, at), at + 1);
        if (source[at] == '/')
            g_string_append_c(range, ' ');
        else
            g_string_append_len(range, source + at, (gssize)(next - at));
        at = next;
    }
    return g_strdelimit(g_string_free(range, FALSE), "\"'", ' ');
}

void pragmas_collect(const char *source, json_t *ranges)
{
    static Pattern pragma = { .source = "\\bpragma\\s++solidity\\b([^;]{0,300}+);" };
    g_autofree char *masked = solidity_mask(source);
    gsize length = strlen(masked);
    for (Match match = { 0 }; pattern_next(&pragma, masked, length, &match);) {
        g_autofree char *range = range_between(source, match.start[1], match.end[1]);
        if (!array_has_string(ranges, range)) json_array_append_new(ranges, json_string(range));
    }
}

/* A version with parts left out, such as 0.8, stands for all from low to below high. */
static gboolean comparison_holds(const char *sign, const char *given, gint64 version)
{
    gint64 low = 0, step = 1000000000;
    g_auto(GStrv) parts = g_strsplit(given, ".", 3);
    for (char **part = parts; *part && g_ascii_isdigit(**part); part++) {
        step /= 1000;
        low += MIN(g_ascii_strtoll(*part, NULL, 10), 999) * step;
    }
    gint64 high = low + step;
    if (g_str_equal(sign, ">=")) return version >= low;
    if (g_str_equal(sign, ">")) return version >= high;
    if (g_str_equal(sign, "<=")) return version < high;
    if (g_str_equal(sign, "<")) return version < low;
    if (*sign == '^' || *sign == '~') high = MAX(high, low - low % 1000 + 1000);
    return version >= low && version < high;
}

static gboolean range_allows(const char *range, int version)
{
    static Pattern hyphen = { .source = "([\\dxX*.]++)\\s*+-\\s*+([\\dxX*.]++)" };
    static Pattern comparison = { .source = "([<>]=?|[=^~]|)\\s*+([\\dxX*][\\dxX*.]*+)" };
    g_autofree char *plain = pattern_replace(&hyphen, range, ">=$1 <=$2");
    g_auto(GStrv) choices = g_strsplit(plain, "||", -1);
    for (char **choice = choices; *choice; choice++) {
        gboolean holds = TRUE;
        for (Match match = { 0 }; pattern_next(&comparison, *choice, strlen(*choice), &match);) {
            g_autofree char *sign = match_text(&match, *choice, 1),
                            *given = match_text(&match, *choice, 2);
            holds &= comparison_holds(sign, given, version);
        }
        if (holds) return TRUE;
    }
    return FALSE;
}

gboolean pragmas_allow(const json_t *ranges, const char *version)
{
    FOR_EACH_ITEM (range, ranges)
        if (!range_allows(json_string_value(range), solc_version_number(version))) return FALSE;
    return TRUE;
}
