#include "record.h"

#include "files.h"
#include "pattern.h"
#include "text.h"

enum { NUMBERS = JSON_REAL_PRECISION(15) };

json_t *json_parse(const char *text, gsize length)
{
    return json_loadb(text, length, JSON_ALLOW_NUL | JSON_DECODE_ANY, NULL);
}

char *json_mend(const char *bytes, gsize length)
{
    /* jansson refuses half a surrogate pair, which a model's last token can be. */
    static Pattern half_pair = {
        .source = "(?i)\\\\(?:\\\\|ud[89ab]..\\\\ud[c-f]..)(*SKIP)(*F)|\\\\ud[89a-f][\\da-f]{2}"
    };
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    return pattern_replace(&half_pair, valid, "\\ufffd");
}

json_t *json_parse_untrusted(const char *bytes, gsize length)
{
    g_autofree char *text = json_mend(bytes, length);
    return json_parse(text, strlen(text));
}

char *json_text(const json_t *value)
{
    return json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | NUMBERS);
}

char *json_sha256(const json_t *value)
{
    g_autofree char *text =
        json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_SORT_KEYS | NUMBERS);
    return text_sha256(text);
}

gboolean record_check(const json_t *record, const char *path, const char *kind, const char *key,
                      GError **error)
{
    json_int_t format = get_integer(record, "format");
    if (format > RECORD_FORMAT)
        return refuse(error, "%s: format %lld comes from a newer solassay", input_name(path),
                      format);
    return (format >= 1 && json_object_get(record, key)) ||
           refuse(error, "%s: damaged, or not %s%s", input_name(path), kind,
                  path ? "; if make wrote it, run make again" : "");
}

json_t *record_read(const char *path, const char *kind, const char *key, GError **error)
{
    g_autoptr(GString) bytes = read_bytes(path, error);
    json_auto_t *record = bytes ? json_parse(bytes->str, bytes->len) : NULL;
    return bytes && record_check(record, path, kind, key, error) ? json_incref(record) : NULL;
}

static gboolean write_json(const char *path, const json_t *record, size_t layout, GError **error)
{
    g_autofree char *text = json_dumps(record, layout | NUMBERS);
    if (!text) return refuse(error, "%s: holds text that is not UTF-8", path ? path : "<stdout>");
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    return write_text(path, line, error);
}

gboolean record_write(const char *path, const json_t *record, GError **error)
{
    return write_json(path, record, JSON_COMPACT, error);
}

gboolean record_write_readable(const char *path, const json_t *record, GError **error)
{
    return write_json(path, record, JSON_INDENT(2), error);
}

const char *get_string(const json_t *object, const char *key)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : "";
}

json_int_t get_integer(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

gboolean get_boolean(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

gboolean has_string(const json_t *object, const char *key, const char *value)
{
    return g_str_equal(get_string(object, key), value);
}

gboolean array_has_string(const json_t *array, const char *value)
{
    FOR_EACH_ITEM (item, array)
        if (g_strcmp0(json_string_value(item), value) == 0) return TRUE;
    return FALSE;
}

void add_integer(json_t *object, const char *key, json_int_t amount)
{
    json_object_set_new(object, key, json_integer(get_integer(object, key) + amount));
}

json_t *child_of(json_t *parent, const char *key, json_t *(*create)(void))
{
    if (!json_object_get(parent, key)) json_object_set_new(parent, key, create());
    return json_object_get(parent, key);
}

void copy_member(json_t *to, const json_t *from, const char *key)
{
    json_t *value = json_object_get(from, key);
    if (value) json_object_set(to, key, value);
}
