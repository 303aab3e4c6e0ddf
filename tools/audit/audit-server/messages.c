/* Reading what a client sends, whichever way it came. */
#include "routes.h"

enum { MAX_DEPTH = 32 };

const char *const EPISODE_KEYS[] = { "task_id", "episode_id", "session_id", "mode",
                                     "split",   "seed",       "brief",      NULL };

gboolean is_an_id(const json_t *value)
{
    size_t length = json_string_length(value);
    return length > 0 && length <= MAX_ID_BYTES && strlen(json_string_value(value)) == length;
}

/* civetweb gives a thread 100 KB of stack, which jansson's own limit on depth would overrun. */
json_t *parse_message(const GString *bytes)
{
    gboolean quoted = FALSE;
    int depth = 0;
    for (gsize at = 0; at < bytes->len; at++) {
        char c = bytes->str[at];
        at += quoted && c == '\\';
        quoted ^= c == '"';
        if (!quoted) depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (depth > MAX_DEPTH) return NULL;
    }
    return json_parse_untrusted(bytes->str, bytes->len);
}

json_t *read_query(const char *text, Refusal *refusal)
{
    json_t *query = json_object();
    g_autoptr(GHashTable) pairs =
        g_uri_parse_params(text ? text : "", -1, "&", G_URI_PARAMS_WWW_FORM, NULL);
    if (!pairs) refuse_with(refusal, 422, "the query is not NAME=VALUE pairs in UTF-8");
    for (const char *const *key = EPISODE_KEYS; pairs && *key; key++) {
        const char *given = g_hash_table_lookup(pairs, *key);
        json_t *typed = given && (g_str_equal(*key, "seed") || g_str_equal(*key, "brief"))
                            ? json_parse(given, strlen(given))
                            : NULL;
        json_object_set_new(query, *key, typed ? typed : json_string(given));
    }
    return query;
}
