#include "slice.h"

enum { MAX_DEPTH = 16384 };

Slice slice_of(const char *text)
{
    return (Slice){ text, strlen(text) };
}

static const char *skip_space(const char *at, const char *end)
{
    while (at < end && g_ascii_isspace(*at)) at++;
    return at;
}

/* The closing quote of the string that opens at `at`, or end. */
static const char *string_end(const char *at, const char *end)
{
    for (at++; at < end && *at != '"'; at++)
        if (*at == '\\' && at + 1 < end) at++;
    return at;
}

/* The comma, colon or bracket that ends the value at `at`; NULL if there is none. */
static const char *value_end(const char *at, const char *end)
{
    for (gsize depth = 0; at < end; at++) {
        if (*at == '"') {
            at = string_end(at, end);
            if (at == end) return NULL;
        } else if (*at == '{' || *at == '[') {
            depth++;
        } else if (*at == '}' || *at == ']') {
            if (depth-- == 0) return at;
        } else if (depth == 0 && (*at == ',' || *at == ':')) {
            return at;
        }
    }
    return NULL;
}

static Slice trimmed(const char *start, const char *end)
{
    start = skip_space(start, end);
    while (end > start && g_ascii_isspace(end[-1])) end--;
    return (Slice){ start, (gsize)(end - start) };
}

gboolean slice_next_member(Slice *rest, Slice *key, Slice *value)
{
    if (!rest->start) return FALSE;
    const char *end = rest->start + rest->length;
    const char *at = skip_space(rest->start, end);
    if (at == end || (*at != '{' && *at != ',')) return FALSE;
    const char *colon = value_end(at + 1, end);
    const char *next = colon && *colon == ':' ? value_end(colon + 1, end) : NULL;
    if (!next) return FALSE;
    *key = trimmed(at + 1, colon);
    *value = trimmed(colon + 1, next);
    *rest = (Slice){ next, (gsize)(end - next) };
    return TRUE;
}

Slice slice_member(Slice object, const char *key)
{
    gsize length = strlen(key);
    for (Slice name, value; slice_next_member(&object, &name, &value);)
        if (name.length == length + 2 && memcmp(name.start + 1, key, length) == 0) return value;
    return (Slice){ 0 };
}

json_t *slice_parse(Slice value)
{
    return value.start ? json_parse(value.start, value.length) : NULL;
}

/* Leaves only strings, numbers and words to jansson. Moves *at past the value. */
static json_t *take_value(const char **at, const char *end, int depth)
{
    const char *start = skip_space(*at, end);
    if (start == end || depth > MAX_DEPTH) return NULL;
    if (*start != '{' && *start != '[') {
        *at = value_end(start, end);
        return *at ? slice_parse(trimmed(start, *at)) : NULL;
    }
    char closing = *start == '{' ? '}' : ']';
    json_auto_t *all = closing == '}' ? json_object() : json_array();
    *at = skip_space(start + 1, end);
    for (gboolean first = TRUE; *at < end && **at != closing; first = FALSE) {
        if (!first && *(*at)++ != ',') return NULL;
        json_auto_t *key = closing == '}' ? take_value(at, end, depth + 1) : NULL;
        if (closing == '}' && (!json_is_string(key) || *(*at)++ != ':')) return NULL;
        json_t *item = take_value(at, end, depth + 1);
        if (key ? json_object_set_new(all, json_string_value(key), item)
                : json_array_append_new(all, item))
            return NULL;
        *at = skip_space(*at, end);
    }
    return (*at)++ < end ? json_incref(all) : NULL;
}

json_t *slice_parse_deep(Slice value)
{
    json_t *parsed = slice_parse(value);
    const char *at = value.start;
    return parsed || !at ? parsed : take_value(&at, value.start + value.length, 0);
}

json_t *slice_parse_without(Slice object, const char *const *skipped)
{
    json_auto_t *parsed = json_object();
    for (Slice name, value; slice_next_member(&object, &name, &value);) {
        json_auto_t *key = slice_parse(name);
        if (!json_is_string(key)) return NULL;
        if (g_strv_contains(skipped, json_string_value(key))) continue;
        if (json_object_set_new(parsed, json_string_value(key), slice_parse(value))) return NULL;
    }
    Slice rest = trimmed(object.start, object.start + object.length);
    return rest.length == 1 && *rest.start == '}' ? json_incref(parsed) : NULL;
}

char *slice_pruned(Slice value, gsize depth)
{
    GString *text = g_string_sized_new(value.length);
    const char *kept = value.start, *end = value.start + value.length;
    gsize inside = 0;
    for (const char *at = kept; at < end; at++) {
        if (*at == '"') {
            at = MIN(string_end(at, end), end - 1);
        } else if ((*at == '{' || *at == '[') && inside++ == depth) {
            g_string_append(g_string_append_len(text, kept, at - kept), "null");
            kept = end;
        } else if ((*at == '}' || *at == ']') && --inside == depth) {
            kept = at + 1;
        }
    }
    return g_string_free(g_string_append_len(text, kept, end - kept), FALSE);
}

char *slice_join(const json_t *object, const char *key, Slice raw)
{
    g_autofree char *head = json_text(object);
    GString *text = g_string_new_len(head, (gssize)strlen(head) - 1);
    g_string_append_printf(text, ",\"%s\":", key);
    g_string_append_len(text, raw.start, (gssize)raw.length);
    g_string_append(text, "}\n");
    return g_string_free(text, FALSE);
}
