#include "text.h"

#include "cli.h"
#include "files.h"
#include "pattern.h"

static char *normalise(const char *text)
{
    static Pattern line_end = { .source = "\\r\\n?" };
    const char *bom = "\xEF\xBB\xBF";
    return pattern_replace(&line_end, text + (g_str_has_prefix(text, bom) ? strlen(bom) : 0), "\n");
}

char *text_decode(const GString *bytes, const char *encoding, GError **error)
{
    if (!encoding || !*encoding) encoding = "UTF-8";
    gsize good = 0, length = 0;
    g_autoptr(GError) cause = NULL;
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding, &good, &length, &cause);
    if (g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)) {
        refuse(error, "unknown ENCODING=%s; `iconv -l` lists the names", encoding);
        return NULL;
    }
    const char *bad = NULL;
    if (text && good == bytes->len && g_utf8_validate_len(text, length, &bad))
        return normalise(text);
    int line = bad ? text_line_at(text, (gsize)(bad - text)) : text_line_at(bytes->str, good);
    refuse(error,
           "line %d: not %s text; save it as UTF-8, or name its encoding, "
           "such as ENCODING=windows-1252 or ENCODING=utf-16 (--encoding, to a tool)",
           line, encoding);
    return NULL;
}

char *text_read(const char *path, const char *encoding)
{
    g_autoptr(GString) bytes = read_bytes_up_to(path, MAX_TEXT_BYTES);
    g_autoptr(GError) error = NULL;
    char *text = text_decode(bytes, encoding, &error);
    if (error) fail("%s: %s", input_name(path), error->message);
    return text;
}

char *text_from_untrusted(const char *bytes, gsize length)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    return normalise(valid);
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
