#include "data.h"

#include "base/files.h"

enum { SAMPLE_DEPTH = 3 };

typedef struct {
    FILE *stream;
    const char *name;
    SampleVisitor visit;
    void *context;
    const char *keys[SAMPLE_DEPTH];
} Reader;

static gboolean refuse_data(const Reader *reader, const char *cause, GError **error)
{
    if (ferror(reader->stream)) return refuse_errno(error, reader->name);
    return refuse(error, "%s: damaged, or not a data.json: %s", reader->name, cause);
}

static int peek(const Reader *reader)
{
    int c = getc_unlocked(reader->stream);
    while (c != EOF && g_ascii_isspace(c)) c = getc_unlocked(reader->stream);
    return c == EOF ? EOF : ungetc(c, reader->stream);
}

static gboolean accept(const Reader *reader, int c)
{
    return peek(reader) == c && getc_unlocked(reader->stream) == c;
}

static json_t *read_value(const Reader *reader, int opening, GError **error)
{
    if (peek(reader) != opening) {
        refuse_data(reader, opening == '"' ? "expected a key" : "expected an object", error);
        return NULL;
    }
    json_error_t cause;
    json_t *value = json_loadf(reader->stream,
                               JSON_DISABLE_EOF_CHECK | JSON_DECODE_ANY | JSON_ALLOW_NUL, &cause);
    if (!value) refuse_data(reader, cause.text, error);
    return value;
}

static gboolean read_level(Reader *reader, int depth, GError **error)
{
    if (depth == SAMPLE_DEPTH) {
        json_auto_t *sample = read_value(reader, '{', error);
        return sample && reader->visit(reader->keys, sample, reader->context, error);
    }
    if (!accept(reader, '{')) return refuse_data(reader, "expected an object", error);
    if (accept(reader, '}')) return TRUE;
    do {
        json_auto_t *key = read_value(reader, '"', error);
        if (!key) return FALSE;
        if (!accept(reader, ':')) return refuse_data(reader, "expected a colon", error);
        reader->keys[depth] = json_string_value(key);
        if (!read_level(reader, depth + 1, error)) return FALSE;
    } while (accept(reader, ','));
    return accept(reader, '}') || refuse_data(reader, "it ends too soon", error);
}

gboolean data_visit_stream(FILE *stream, const char *name, SampleVisitor visit, void *context,
                           GError **error)
{
    Reader reader = { stream, name, visit, context, { 0 } };
    gboolean whole = read_level(&reader, 0, error) &&
                     (peek(&reader) == EOF || refuse_data(&reader, "text follows its end", error));
    fclose(stream);
    return whole;
}

gboolean data_visit(const char *path, SampleVisitor visit, void *context, GError **error)
{
    FILE *stream = input_open(path, error);
    return stream && data_visit_stream(stream, input_name(path), visit, context, error);
}
