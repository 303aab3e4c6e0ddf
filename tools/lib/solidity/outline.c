#include "outline.h"

#include "base/pattern.h"
#include "solidity.h"

/* Group 1 is set for a modifier, and the match ends at the brace that opens the body. */
static Pattern head = {
    .source =
        "(?<![\\w$.])(?:(modifier)\\s|function\\b|(?:constructor|receive|fallback)\\s*+(?=\\())"
        "(?:[^;{()]++|(\\((?:[^()]++|(?2))*+\\)))*+(?=\\{)"
};

static char *without_bodies(const char *source, gboolean to_fill)
{
    g_autofree char *masked = solidity_mask(source);
    GString *out = g_string_new(NULL);
    gsize length = strlen(source), done = 0;
    for (Match match; pattern_find(&head, masked, length, done, &match);) {
        gsize line = match.start[0];
        while (line > 0 && source[line - 1] != '\n') line--;
        int indent = (int)strspn(source + line, " \t");
        g_string_append_len(out, source + done, (gssize)(match.end[0] - done));
        if (to_fill)
            g_string_append_printf(out, "{\n%.*s    %s// TODO\n%.*s}", indent, source + line,
                                   match_has(&match, 1) ? "_; " : "", indent, source + line);
        else
            g_string_append(out, "{ ... }");
        gboolean closed = FALSE;
        done = solidity_item_end(source, match.end[0], &closed);
    }
    return g_string_free(g_string_append(out, source + done), FALSE);
}

char *outline_to_fill(const char *source)
{
    return without_bodies(source, TRUE);
}

char *outline_to_read(const char *source)
{
    static Pattern blank_lines = { .source = "[ \\t]*+\\n(?:[ \\t]*+\\n)*+" };
    g_autoptr(GString) code = g_string_new(NULL);
    for (gsize at = 0, end = 0; source[at]; at = end) {
        gboolean comment = source[at] == '/' && solidity_skip_quoted(source, at) > at;
        end = MAX(solidity_skip_quoted(source, at), at + 1);
        if (!comment) g_string_append_len(code, source + at, (gssize)(end - at));
    }
    g_autofree char *outline = without_bodies(code->str, FALSE);
    return g_strchug(pattern_replace(&blank_lines, outline, "\n"));
}
