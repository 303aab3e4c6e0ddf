#include "blocks.h"

#include "base/pattern.h"
#include "solidity.h"

static gboolean has_contract(const char *start, gsize length)
{
    g_autofree char *text = g_strndup(start, length);
    return solidity_has_contract(text);
}

#define THOUGHT "(think(?:ing)?|thoughts?|reasoning|seed:think)"
#define TRIANGLED(text) "\xE2\x97\x81" text "\xE2\x96\xB7"
/* Comments, strings and inline code. Prose has these marks too, so each must end soon. */
#define QUOTED                                                                                     \
    "(?:^|[;{}])[ \\t]{0,200}+//.*+|(?<!:)//.{0,200}+"                                             \
    "|(?<![^\\s;{}(])/\\*(?s:.{0,5000}?)(?:\\*/|(?:/\\*|```)(*PRUNE)(*F))"                         \
    "|\".{0,1000}?(?<!\\\\)\"|(?:unicode|(?<!\\w))'[^'\\n]{0,1000}+'(?!\\w)"                       \
    "|(?<!`)``?+[^`\\n]{1,1000}+``?+(?!`)"

enum { OPENING = 1, CLOSING, FENCE };

/* An opening or closing tag has its name in that group. */
static Pattern thinking_mark = {
    .source = "(?im)(?:" QUOTED ")(*SKIP)(*F)"
              "|(?|<" THOUGHT ">|\\[(think)\\]|" TRIANGLED(
                  "(think)") "|<\\|begin_of_(thought)\\|>|<\\|(channel)(?:>thought|\\|>analysis))"
                             "|(?|</" THOUGHT ">|\\[/(think)\\]|" TRIANGLED(
                                 "/(think)") "|<\\|end_of_(thought)\\|>|<(channel)\\|>|<\\|("
                                             "channel)\\|>final\\b.{0,100}?<\\|message\\|>)"
                                             "|^[ \\t]*+(```)"
};

/* Whether a tag is a word of a sentence. Thinking may well end in the middle of one. */
static gboolean is_talked_about(const char *reply, gsize length, const Match *tag,
                                gboolean thinking)
{
    static Pattern noun = { .source = "\\G (?:tag|block|token|marker|section|element)s?\\b" };
    static Pattern led_in = { .source = "\\G(?<=[\\w,] |[(*>]|\\S/)" };
    static Pattern goes_on = {
        .source = "\\G(?:[.,;:!?)*]| (?!pragma|import|contract|abstract|interface|library)[a-z(])"
    };
    static Pattern verb = { .source = "\\G (?:is|and|or)\\b" };
    if (pattern_find(&noun, reply, length, tag->end[0], NULL)) return TRUE;
    return !thinking && (pattern_find(&verb, reply, length, tag->end[0], NULL) ||
                         (pattern_find(&led_in, reply, length, tag->start[0], NULL) &&
                          pattern_find(&goes_on, reply, length, tag->end[0], NULL)));
}

char *answer_of(char *reply)
{
    g_autoptr(GString) answer = g_string_new(NULL);
    g_autofree char *open = NULL;  /* the name of the tag that began this thinking */
    g_autofree char *inner = NULL; /* and of a tag that began none, whose end ends none */
    gsize length = strlen(reply), from = 0;
    gboolean fenced = FALSE;
    for (Match mark = { 0 }; pattern_next(&thinking_mark, reply, length, &mark);) {
        gboolean opens = match_has(&mark, OPENING);
        g_autofree char *name = match_text(&mark, reply, opens ? OPENING : CLOSING);
        if (match_has(&mark, FENCE)) {
            fenced = !open && !fenced;
        } else if (mark.start[0] > 0 && is_talked_about(reply, length, &mark, open != NULL)) {
            continue;
        } else if (opens && !open && !fenced) {
            g_string_append_len(answer, reply + from, (gssize)(mark.start[0] - from));
            g_string_append_c(answer, '\n');
            open = g_steal_pointer(&name);
        } else if (opens && g_strcmp0(name, open) != 0) {
            g_free(inner);
            inner = g_steal_pointer(&name);
        } else if (!opens && g_strcmp0(name, inner) == 0) {
            g_clear_pointer(&inner, g_free);
        } else if (!opens) {
            /* With no opening tag, the prompt held that; or this one strays after the answer. */
            if (!open && from > 0 && has_contract(reply + from, mark.start[0] - from)) break;
            from = mark.end[0];
            fenced = FALSE;
            g_clear_pointer(&open, g_free);
            g_clear_pointer(&inner, g_free);
        }
    }
    if (!open) g_string_append(answer, reply + from);
    return memcpy(reply, answer->str, answer->len + 1);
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
