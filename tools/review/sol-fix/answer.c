#include "answer.h"

#include "base/pattern.h"
#include "base/record.h"
#include "base/text.h"
#include "solidity/splice.h"

static Pattern elision = {
    .source =
        "(?mi)^[ \\t]*+(?:\\.\\.\\.|…|(?://|/\\*).*(?:\\.\\.\\.|…|\\b(?:unchanged|omitted|rest "
        "of|same as before|remains? the same|existing (?:code|state|functions))\\b).*+)[ \\t]*+$"
};

static gboolean is_same_code(const char *a, const char *b)
{
    g_autofree char *first = text_squeezed(a), *second = text_squeezed(b);
    return g_str_equal(first, second);
}

/* The lines with a hunk applied at one of them, or NULL if it does not fit there. Indentation and
 * empty lines need not agree. */
static GStrv with_hunk_at(char *const *lines, guint start, const GPtrArray *hunk)
{
    g_autoptr(GStrvBuilder) patched = g_strv_builder_new();
    guint at = 0;
    while (at < start) g_strv_builder_add(patched, lines[at++]);
    FOR_EACH (const char, line, hunk) {
        const char *text = line + (*line == '+' || *line == '-');
        if (*line == '+') g_strv_builder_add(patched, text);
        if (*line == '+' || text_is_blank(text)) continue;
        while (lines[at] && text_is_blank(lines[at])) g_strv_builder_add(patched, lines[at++]);
        if (!lines[at] || !is_same_code(lines[at], text)) return NULL;
        if (*line != '-') g_strv_builder_add(patched, lines[at]);
        at++;
    }
    g_strv_builder_addv(patched, (const char **)lines + at);
    return g_strv_builder_end(patched);
}

/* Models miscount, so a hunk is placed by its text alone, unlike in patch(1). Empties hunk. */
static gboolean apply_hunk(GStrv *lines, GPtrArray *hunk, int near)
{
    gboolean changes = FALSE, is_anchored = FALSE;
    FOR_EACH (const char, line, hunk) {
        changes |= *line == '+' || *line == '-';
        is_anchored |= *line && *line != '+' && !text_is_blank(line + 1);
    }
    int count = (int)g_strv_length(*lines);
    GStrv patched = NULL;
    for (int step = 0; changes && is_anchored && !patched && step < 2 * (count + near); step++) {
        int start = near + (step % 2 ? -(step + 1) / 2 : step / 2);
        if (start >= 0 && start < count && !text_is_blank((*lines)[start]))
            patched = with_hunk_at(*lines, (guint)start, hunk);
    }
    g_ptr_array_set_size(hunk, 0);
    if (!patched) return !changes;
    g_strfreev(*lines);
    *lines = patched;
    return TRUE;
}

static char *with_diff(const char *source, const char *diff, int near, GError **error)
{
    static Pattern between = { .source = "^(?:@@|--- |\\+\\+\\+ |diff |index |\\\\ )" };
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1), changes = g_strsplit(diff, "\n", -1);
    g_autoptr(GPtrArray) hunk = g_ptr_array_new();
    for (char **line = changes;; line++) {
        if (*line && !pattern_test(&between, *line) && !pattern_test(&elision, *line))
            g_ptr_array_add(hunk, *line);
        else if (!apply_hunk(&lines, hunk, near))
            return refuse_null(error, "the diff does not fit the source; give whole functions");
        if (!*line) return g_strjoinv("\n", lines);
    }
}

static gboolean is_diff(const char *block)
{
    static Pattern head = { .source = "(?m)^@@" };
    static Pattern change = { .source = "(?m)^[-+](?![-+])[ \\t]*+[\\w(}/]" };
    return pattern_test(&head, block) || pattern_test(&change, block);
}

char *answer_apply(const char *source, const char *contract, int line, const char *answer,
                   GError **error)
{
    static Pattern fenced = { .source = "(?ms)^[ \\t]*+```[^\\n]*+\\n(.*?)^[ \\t]*+```" };
    static Pattern pragma = { .source = "(?m)^[ \\t]*+pragma\\s++solidity[^;]*+;" };
    g_autofree char *patched = NULL;
    gsize length = strlen(answer);
    for (Match match = { 0 }; pattern_next(&fenced, answer, length, &match);) {
        g_autofree char *block = match_text(&match, answer, 1);
        if (!is_diff(block)) continue;
        char *next = with_diff(patched ? patched : source, block, line, error);
        if (!next) return NULL;
        g_free(patched);
        patched = next;
    }
    if (patched) return g_steal_pointer(&patched);
    if (strstr(answer, "\n@@") && !strstr(answer, "```"))
        return with_diff(source, strstr(answer, "\n@@"), line, error);
    /* With no pragma, a contract is taken for some of its members. */
    g_autofree char *members = pattern_replace(&pragma, answer, ""),
                    *excerpt = pattern_replace(&elision, members, "");
    gboolean skips = pattern_test(&elision, answer) && !pattern_test(&elision, source);
    patched = splice_patch(source, contract, skips ? excerpt : answer);
    return patched ? g_steal_pointer(&patched) : refuse_null(error, "holds no whole function");
}
