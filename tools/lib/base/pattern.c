#include "pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

static _Thread_local char failure[160];

static void remember_failure(int status)
{
    PCRE2_UCHAR cause[100];
    pcre2_get_error_message(status, cause, sizeof cause);
    g_snprintf(failure, sizeof failure, "a search of the text failed (PCRE2: %s)", cause);
}

const char *pattern_failure(void)
{
    return *failure ? failure : NULL;
}

void pattern_forget_failure(void)
{
    *failure = '\0';
}

gboolean pattern_is_valid(Pattern *pattern)
{
    if (g_atomic_pointer_get(&pattern->code)) return TRUE;
    int status = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern->source, PCRE2_ZERO_TERMINATED, 0, &status,
                                     &offset, NULL);
    if (code && !g_atomic_pointer_compare_and_exchange(&pattern->code, NULL, code))
        pcre2_code_free(code);
    return code != NULL;
}

/* Compiles the pattern, and returns this thread's room for a match. */
static pcre2_match_data *prepare(Pattern *pattern)
{
    static GPrivate room = G_PRIVATE_INIT((GDestroyNotify)pcre2_match_data_free);
    pattern_is_valid(pattern); /* PCRE2 refuses to search with one that is not */
    if (!g_private_get(&room)) g_private_set(&room, pcre2_match_data_create(PATTERN_GROUPS, NULL));
    return g_private_get(&room);
}

gboolean pattern_find(Pattern *pattern, const char *text, gsize length, gsize from, Match *match)
{
    pcre2_match_data *room = prepare(pattern);
    int groups = pcre2_match(pattern->code, (PCRE2_SPTR)text, length, from, 0, room, NULL);
    if (groups < PCRE2_ERROR_NOMATCH) remember_failure(groups);
    if (groups < 0) return FALSE;
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(room);
    for (gsize i = 0; match && i < PATTERN_GROUPS; i++) {
        gboolean set = (groups == 0 || i < (gsize)groups) && offsets[2 * i] != PCRE2_UNSET;
        match->start[i] = set ? offsets[2 * i] : 0;
        match->end[i] = set ? offsets[2 * i + 1] : 0;
    }
    return TRUE;
}

gboolean pattern_next(Pattern *pattern, const char *text, gsize length, Match *match)
{
    return pattern_find(pattern, text, length, match->end[0], match);
}

gboolean pattern_test(Pattern *pattern, const char *text)
{
    return pattern_find(pattern, text, strlen(text), 0, NULL);
}

char *pattern_replace(Pattern *pattern, const char *text, const char *replacement)
{
    pcre2_match_data *room = prepare(pattern);
    PCRE2_SIZE size = strlen(text) + 1;
    char *result = NULL;
    int status = PCRE2_ERROR_NOMEMORY;
    while (status == PCRE2_ERROR_NOMEMORY) { /* a pass that does not fit reports the size needed */
        result = g_realloc(result, size);
        status = pcre2_substitute(pattern->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0,
                                  PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH, room,
                                  NULL, (PCRE2_SPTR)replacement, PCRE2_ZERO_TERMINATED,
                                  (PCRE2_UCHAR *)result, &size);
    }
    if (status >= 0) return result;
    remember_failure(status);
    g_free(result);
    return g_strdup(text);
}

char *match_text(const Match *match, const char *text, int group)
{
    return g_strndup(text + match->start[group], match->end[group] - match->start[group]);
}
