/* PCRE2 over bytes. Declare a Pattern static: it is compiled on first use. Threads may share one.
 *
 * A search that PCRE2 cannot finish is remembered, as ferror remembers a failed read. No output is
 * written after it and the tool fails, so that it cannot pass for "no match". */
#pragma once

#include <glib.h>

typedef struct {
    const char *source;
    void *code;
} Pattern;

enum { PATTERN_GROUPS = 5 };

/* Byte offsets into the subject; group 0 is the whole match, and an unset group is empty. */
typedef struct {
    gsize start[PATTERN_GROUPS];
    gsize end[PATTERN_GROUPS];
} Match;

/* What went wrong in this thread, or NULL. It stands until it is forgotten. */
const char *pattern_failure(void);
void pattern_forget_failure(void);

gboolean pattern_is_valid(Pattern *pattern);
gboolean pattern_find(Pattern *pattern, const char *text, gsize length, gsize from, Match *match);
/* The next match after the one in match, which starts zeroed. No match may be empty. */
gboolean pattern_next(Pattern *pattern, const char *text, gsize length, Match *match);
gboolean pattern_test(Pattern *pattern, const char *text);
/* Replaces every match; $1 in replacement is a group. */
char *pattern_replace(Pattern *pattern, const char *text, const char *replacement);
char *match_text(const Match *match, const char *text, int group);

static inline gboolean match_has(const Match *match, int group)
{
    return match->end[group] > match->start[group];
}
