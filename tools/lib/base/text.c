#include "text.h"

#include "pattern.h"

char *text_normalise(const char *text)
{
    static Pattern line_end = { .source = "\\r\\n?" };
    const char *bom = "\xEF\xBB\xBF";
    return pattern_replace(&line_end, text + (g_str_has_prefix(text, bom) ? strlen(bom) : 0), "\n");
}

char *text_from_untrusted(const char *bytes, gsize length)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    return text_normalise(valid);
}

char *text_printable_lines(const char *text)
{
    static Pattern control = { .source = "[\\x01-\\x08\\x0b-\\x1f\\x7f]|\\xc2[\\x80-\\x9f]" };
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return pattern_replace(&control, valid, "\xEF\xBF\xBD");
}

char *text_printable(const char *text)
{
    return g_strchomp(g_strdelimit(text_printable_lines(text), "\n\t", ' '));
}

gboolean text_is_blank(const char *text)
{
    return text[strspn(text, " \t\r\n")] == '\0';
}

char *text_squeezed(const char *text)
{
    static Pattern blanks = { .source = "\\s++" };
    return pattern_replace(&blanks, text, "");
}

int text_line_at(const char *text, gsize offset)
{
    int line = 1;
    for (gsize i = 0; i < offset; i++)
        line += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
    return line;
}

char *text_sha256(const char *text)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

char *text_fenced(const char *language, const char *text)
{
    gsize longest = 2;
    for (const char *run = text; (run = strchr(run, '`')); run += strspn(run, "`"))
        longest = MAX(longest, strspn(run, "`"));
    g_autofree char *fence = g_strnfill(longest + 1, '`');
    const char *line_end = g_str_has_suffix(text, "\n") ? "" : "\n";
    return g_strconcat(fence, language, "\n", text, line_end, fence, "\n", NULL);
}

GStrv text_words(const char *list)
{
    g_auto(GStrv) pieces = g_strsplit_set(list, " \t\n,", -1);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **piece = pieces; *piece; piece++)
        if (**piece) g_strv_builder_add(words, *piece);
    return g_strv_builder_end(words);
}
