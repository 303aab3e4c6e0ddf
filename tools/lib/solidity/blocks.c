#include "blocks.h"

#include "base/pattern.h"
#include "solidity.h"

static gboolean has_contract(const char *start, gsize length)
{
    g_autofree char *text = g_strndup(start, length);
    return solidity_has_contract(text);
}

const char *answer_of(const char *reply)
{
    /* A tag after a comment mark, a quote or a backtick is being talked about. */
    static Pattern tag = { .source = "(?i)//[^\\n<]{0,200}+</?think(?:ing)?>(*SKIP)(*F)"
                                     "|(?<![\"`])(?:<(/?)think(?:ing)?>|\\[(/?)THINK\\])" };
    gsize length = strlen(reply), start = 0;
    gboolean unfinished = FALSE;
    for (Match match = { 0 }; pattern_next(&tag, reply, length, &match);) {
        if (match_has(&match, 1) || match_has(&match, 2)) {
            if (start > 0 && !unfinished && has_contract(reply + start, match.start[0] - start))
                break; /* a stray tag after the answer */
            start = match.end[0];
            unfinished = FALSE;
        } else if (start + strspn(reply + start, " \t\n") == match.start[0]) {
            unfinished = TRUE;
        }
    }
    return reply + (unfinished ? length : start);
}

static void add_block(GPtrArray *blocks, const char *text, gsize start, gsize end)
{
    if (end > start) g_ptr_array_add(blocks, g_strndup(text + start, end - start));
}

#define NAME "[A-Za-z_$][\\w$]*+"
#define DECLARATION                                                                                \
    "(?:" SOLIDITY_DEFINITION "|pragma\\s++\\w++[^;\\n]{1,100}+;|import\\s*+[\"'{*]"               \
    "|(?:struct|enum)\\s++" NAME "\\s*+\\{|(?:error|event|function|modifier)\\s++" NAME "\\s*+\\(" \
    "|constructor\\s*+\\(|type\\s++" NAME "\\s++is\\s++\\w++;|\\w++\\s++constant\\s++" NAME        \
    "\\s*+=|using\\s[^;\\n]{1,200}+;|\\})"

/* The end of the comments and declarations that follow one another from an offset. */
static gsize code_end(const char *text, gsize length, gsize at)
{
    static Pattern declaration = { .source = "\\G" DECLARATION };
    for (gsize end = at;; end = at) {
        at += strspn(text + at, " \t\n");
        gboolean closed = FALSE;
        if (text[at] == '/' && solidity_skip_quoted(text, at) > at)
            at = solidity_skip_quoted(text, at);
        else if (pattern_find(&declaration, text, length, at, NULL))
            at = solidity_item_end(text, at, &closed);
        else
            return end;
    }
}

static void add_unfenced(GPtrArray *blocks, const char *answer, gsize start, gsize end)
{
    static Pattern code = {
        .source = "(?m)(?:^|[:>\\]][ \\t]?)[ \\t]*+\\K(?:" DECLARATION ")"
                  "|^[ \\t]*+\\K/[/*]|//[ \\t]*SPDX-|pragma solidity[^;\\n]{1,100}+;"
    };
    g_autofree char *text = g_strndup(answer + start, end - start);
    gsize length = end - start, at = 0;
    for (Match match; at < length && pattern_find(&code, text, length, at, &match);) {
        at = code_end(text, length, match.start[0]);
        add_block(blocks, text, match.start[0], at);
        at = MAX(at, match.end[0]);
    }
}

/* A fence starts a line, or ends a sentence, or has its tag and code on the same line, or hangs
 * on the last brace. Marks in the middle of a sentence or in a comment are none. Group 1: tag. */
static Pattern fence = {
    .source = "(?im)^[ \\t]*+(?://|\\*[ \\t]|/\\*)[^\\n]*+(*SKIP)(*F)"
              "|(?|(?<!`)`{3,}+(solidity|sol)[ \\t]++(?=pragma|//|contract|import)"
              "|^[ \\t>]*+(?:`{3,}+|~{3,}+)(?=pragma |//|contract )"
              "|^[ \\t>]*+(?:`{3,}+|~{3,}+)[ \\t]*+(?|(?:\\n[ \\t]*+)?(solidity)$|([^\\n`]*+))"
              "|(?<!`)`{3,}+([\\w+#-]*+)[ \\t]*+$"
              "|(?<=\\}|\\} )`{3,}+)"
};

GPtrArray *blocks_of(const char *answer)
{
    static Pattern language = { .source = "^\\{?\\.?[\\w+#-]++(?:$|[:,}]| \\S*[=.{]\\S)" };
    GPtrArray *blocks = g_ptr_array_new_with_free_func(g_free);
    gsize length = strlen(answer), start = 0;
    gboolean inside = FALSE;
    for (Match match = { 0 }; pattern_next(&fence, answer, length, &match); start = match.end[0]) {
        g_autofree char *info = g_strchomp(match_text(&match, answer, 1));
        gboolean tagged = pattern_test(&language, info);
        if (inside && !tagged)
            add_block(blocks, answer, start, match.start[0]);
        else /* prose may have followed code whose fence was never closed */
            add_unfenced(blocks, answer, start, match.start[0]);
        /* A bare fence after unfenced code closes it. */
        inside = tagged || (!inside && !has_contract(answer + start, match.start[0] - start));
    }
    add_unfenced(blocks, answer, start, length);
    return blocks;
}
