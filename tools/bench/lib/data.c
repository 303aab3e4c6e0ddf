#include "data.h"

#include "base/error.h"
#include "base/files.h"

#include <errno.h>

enum { SAMPLE_DEPTH = 3 };

typedef struct {
    FILE *stream;
    const char *name;
    SampleVisitor visit;
    void *context;
    const char *keys[SAMPLE_DEPTH];
} Reader;

static G_NORETURN void fail_reading(const Reader *reader, const char *cause)
{
    if (ferror(reader->stream)) fail("%s: %s", reader->name, g_strerror(errno));
    fail("%s: damaged, or not a data.json: %s", reader->name, cause);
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

static json_t *read_value(const Reader *reader, int opening)
{
    if (peek(reader) != opening)
        fail_reading(reader, opening == '"' ? "expected a key" : "expected an object");
    json_error_t error;
    json_t *value = json_loadf(reader->stream,
                               JSON_DISABLE_EOF_CHECK | JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    if (!value) fail_reading(reader, error.text);
    return value;
}

static void read_level(Reader *reader, int depth)
{
    if (depth == SAMPLE_DEPTH) {
        json_auto_t *sample = read_value(reader, '{');
        reader->visit(reader->keys, sample, reader->context);
        return;
    }
    if (!accept(reader, '{')) fail_reading(reader, "expected an object");
    if (accept(reader, '}')) return;
    do {
        json_auto_t *key = read_value(reader, '"');
        if (!accept(reader, ':')) fail_reading(reader, "expected a colon");
        reader->keys[depth] = json_string_value(key);
        read_level(reader, depth + 1);
    } while (accept(reader, ','));
    if (!accept(reader, '}')) fail_reading(reader, "it ends too soon");
}

void data_visit_stream(FILE *stream, const char *name, SampleVisitor visit, void *context)
{
    Reader reader = { stream, name, visit, context, { 0 } };
    read_level(&reader, 0);
    if (peek(&reader) != EOF) fail_reading(&reader, "text follows its end");
    fclose(stream);
}

void data_visit(const char *path, SampleVisitor visit, void *context)
{
    data_visit_stream(input_open(path, OR_EXIT), input_name(path), visit, context);
}
