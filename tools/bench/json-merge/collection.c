#include "collection.h"

#include "../lib/data.h"
#include "../lib/stage.h"
#include "base/diff.h"
#include "base/error.h"
#include "base/files.h"
#include "base/slice.h"
#include "base/slots.h"

json_t *collection_read_head(const char *path)
{
    const char *bulky[STAGE_COUNT + 4] = { "response", "promptInfos", "rounds" },
                                    **next = bulky + 3;
    for (StageName name = 0; name < STAGE_COUNT; name++)
        if (STAGES[name].key) *next++ = STAGES[name].key;
    g_autoptr(GString) text = read_bytes(path, OR_EXIT);
    json_t *head = slice_parse_without(slice_of(text->str), bulky);
    record_check(head, path, "a verdict", "outcome", OR_EXIT);
    return head;
}

/* {model: {task: {iteration: path}}} */
static json_t *index_of(char *const *paths)
{
    json_t *index = json_object();
    for (; *paths; paths++) {
        json_auto_t *head = collection_read_head(*paths);
        json_t *model = child_of(index, get_string(head, "model"), json_object);
        json_t *task = child_of(model, get_string(head, "task"), json_object);
        g_autofree char *iteration = g_strdup_printf("%lld", get_integer(head, "iteration"));
        if (json_object_get(task, iteration))
            fail("%s: the same sample as %s", *paths, get_string(task, iteration));
        json_object_set_new(task, iteration, json_string_nocheck(*paths));
    }
    return index;
}

static void write_level(FILE *out, const json_t *level)
{
    if (json_is_string(level)) {
        g_autoptr(GString) verdict = read_bytes(json_string_value(level), OR_EXIT);
        fputs(g_strchomp(verdict->str), out);
        return;
    }
    const char *separator = "\n";
    fputc('{', out);
    FOR_EACH_MEMBER (key, value, level) {
        json_auto_t *name = json_string(key);
        g_autofree char *quoted = json_text(name);
        fprintf(out, "%s%s:", separator, quoted);
        write_level(out, value);
        separator = ",\n";
    }
    fputs("\n}", out);
}

void collection_write_data(char *const *paths, const char *path)
{
    json_auto_t *index = index_of(paths);
    Output output = output_open(path, OR_EXIT);
    write_level(output.stream, index);
    fputc('\n', output.stream);
    output_close(&output, OR_EXIT);
}

static gboolean write_line(const char *const *keys G_GNUC_UNUSED, const json_t *sample,
                           void *stream, GError **error G_GNUC_UNUSED)
{
    g_autofree char *line = json_text(sample);
    fprintf(stream, "%s\n", line);
    return TRUE;
}

static gboolean write_line_with_diffs(const char *const *keys, const json_t *sample, void *stream,
                                      GError **error)
{
    const json_t *before = sample;
    FOR_EACH_ITEM (round, json_object_get(sample, "rounds")) {
        g_autofree char *path = scratch_path("before.sol", OR_EXIT);
        write_text(path, get_string(before, "source"), OR_EXIT);
        g_autofree char *diff = diff_of(path, "Sample.sol", get_string(round, "source"), OR_EXIT);
        json_object_set_new(round, "diff", json_string(diff));
        before = round;
    }
    return write_line(keys, sample, stream, error);
}

void collection_write_lines(const char *data_path, gboolean diffs, const char *path)
{
    Output output = output_open(path, OR_EXIT);
    data_visit(data_path, diffs ? write_line_with_diffs : write_line, output.stream, OR_EXIT);
    output_close(&output, OR_EXIT);
}
