#include "solidity.h"

#include "base/pattern.h"

gsize solidity_skip_quoted(const char *source, gsize at)
{
    const char *start = source + at, *end = start;
    if (start[0] == '/' && start[1] == '/') {
        while (*end && *end != '\n') end++;
    } else if (start[0] == '/' && start[1] == '*') {
        for (end += 2; *end && !(end[0] == '*' && end[1] == '/');) end++;
        if (*end) end += 2;
    } else if (*start == '"' || *start == '\'') {
        for (end++; *end && *end != *start && *end != '\n'; end++)
            if (end[0] == '\\' && end[1]) end++;
        if (*end == *start) end++;
    }
    return (gsize)(end - source);
}

char *solidity_mask(const char *source)
{
    char *masked = g_strdup(source);
    for (gsize at = 0; source[at];) {
        gsize end = solidity_skip_quoted(source, at);
        gboolean string = source[at] != '/';
        for (gsize i = at; i < end; i++) {
            gboolean quote = string && source[i] == source[at] && (i == at || i == end - 1);
            if (source[i] != '\n' && !quote) masked[i] = ' ';
        }
        at = MAX(end, at + 1);
    }
    return masked;
}

gsize solidity_item_end(const char *source, gsize at, gboolean *closed)
{
    /* The braces of `import {A} from "a";` and `using {f} for T;` do not end them. */
    gboolean braces_end = strncmp(source + at, "import", 6) != 0 && //
                          strncmp(source + at, "using", 5) != 0;
    *closed = TRUE;
    for (int depth = 0; source[at];) {
        char c = source[at];
        at = MAX(solidity_skip_quoted(source, at), at + 1);
        depth += (c == '{') - (c == '}');
        if (depth <= 0 && (c == ';' || (c == '}' && braces_end))) return at;
    }
    *closed = FALSE;
    return at;
}

gboolean solidity_has_contract(const char *source)
{
    static Pattern definition = { .source = SOLIDITY_DEFINITION };
    g_autofree char *masked = solidity_mask(source);
    gsize length = strlen(masked);
    for (Match match = { 0 }; pattern_next(&definition, masked, length, &match);)
        if (masked[match.start[1]] != 'i') return TRUE;
    return FALSE;
}

static void import_clear(gpointer import)
{
    g_free(((Import *)import)->path);
}

GArray *solidity_imports(const char *source)
{
    static Pattern statement = {
        .source = "\\bimport\\b[^;\"']{0,4000}+[\"']( ++)[\"'][^;\"']{0,200}+;"
    };
    GArray *imports = g_array_new(FALSE, FALSE, sizeof(Import));
    g_array_set_clear_func(imports, import_clear);
    g_autofree char *masked = solidity_mask(source);
    gsize length = strlen(masked);
    for (Match match = { 0 }; pattern_next(&statement, masked, length, &match);) {
        Import import = { match.start[0], match.end[0], match_text(&match, source, 1) };
        g_array_append_val(imports, import);
    }
    return imports;
}

json_t *solidity_names_quoted(const char *text)
{
    static Pattern quoted = {
        .source =
            "(?<!import )(?<!from )[\"'`](?:[\\w@./-]*[/:])?([A-Za-z_$][\\w$]*+)(?:\\.sol)?[\"'`]"
    };
    json_t *names = json_object();
    gsize length = strlen(text);
    for (Match match = { 0 }; pattern_next(&quoted, text, length, &match);)
        json_object_setn(names, text + match.start[1], match.end[1] - match.start[1], json_true());
    return names;
}
