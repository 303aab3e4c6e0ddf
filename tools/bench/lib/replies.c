#include "replies.h"

#include "base/error.h"
#include "base/files.h"
#include "base/pattern.h"
#include "data.h"
#include "models/finish.h"
#include "models/usage.h"

typedef struct {
    const char *path, *model;
    json_t *replies;
    int errors;
} Import;

static json_t *reply_of(const json_t *text, const json_t *closing, const char *reason,
                        const char *origin)
{
    json_t *kept = json_is_object(closing) ? json_deep_copy(closing) : json_object();
    json_object_del(kept, "context");
    json_object_del(kept, "response");
    const char *finish = *reason                                        ? finish_word(reason)
                         : json_is_false(json_object_get(kept, "done")) ? "repetition"
                                                                        : "stop";
    return json_pack("{sO ss so ss}", "response", text, "finishReason", finish, "promptInfos", kept,
                     "origin", origin);
}

static json_t *replies_to(const Import *import, const char *model, const char *task)
{
    return child_of(child_of(import->replies, model, json_object), task, json_object);
}

static gboolean take_sample(const char *const *keys, const json_t *sample, void *data,
                            GError **error)
{
    static Pattern number = { .source = "^(?:0|[1-9]\\d{0,5})\\z" };
    Import *import = data;
    g_autofree char *origin = g_strdup_printf("%s, %s, %s", keys[0], keys[1], keys[2]);
    const json_t *text = json_object_get(sample, "response");
    if (!json_is_string(text) || !pattern_test(&number, keys[2]))
        return refuse(error, "%s: %s: expected an iteration's number, and a response in it",
                      import->path, origin);
    const json_t *closing = json_object_get(sample, "promptInfos");
    const char *reason = get_string(closing, "done_reason");
    if (has_string(sample, "response", "error") || finish_kind(reason) == FINISH_FAULT)
        import->errors++;
    else
        json_object_set_new(replies_to(import, keys[0], keys[1]), keys[2],
                            reply_of(text, closing, reason, origin));
    return TRUE;
}

static gboolean take_line(Import *import, const char *line, gsize length, int number,
                          GError **error)
{
    g_autofree char *origin = g_strdup_printf("line %d", number);
    json_auto_t *entry = json_parse(line, length);
    const char *model = get_string(entry, "model"), *task = get_string(entry, "task_id");
    const char *reason = get_string(entry, "finish_reason");
    const json_t *text = json_object_get(entry, "completion");
    if (!json_is_string(text)) text = json_object_get(entry, "solution");
    import->errors += finish_kind(reason) == FINISH_FAULT;
    if (finish_kind(reason) == FINISH_FAULT) return TRUE;
    if (!*task || !json_is_string(text))
        return refuse(error,
                      "%s: %s: expected a JSON object with the strings model, task_id, and "
                      "completion or solution",
                      import->path, origin);
    if (!*model && !import->model)
        return refuse(error, "%s: %s: names no model; give one with MODEL=", import->path, origin);
    json_auto_t *counters = json_pack("{ss*}", "done_reason", *reason ? reason : NULL);
    counters_add_usage(counters, json_object_get(entry, "usage"));
    json_t *earlier = replies_to(import, *model ? model : import->model, task);
    g_autofree char *iteration = g_strdup_printf("%zu", json_object_size(earlier));
    json_object_set_new(earlier, iteration, reply_of(text, counters, reason, origin));
    return TRUE;
}

static gboolean take_lines(Import *import, const char *text, GError **error)
{
    for (int number = 1; *text; number++) {
        gsize length = strcspn(text, "\n");
        if (strspn(text, " \t") < length && !take_line(import, text, length, number, error))
            return FALSE;
        text += length + (text[length] == '\n');
    }
    return TRUE;
}

json_t *replies_read(const char *path, const char *model, GError **error)
{
    /* In a data.json the first member of the first member is a task, or Orange's empty model. */
    static Pattern nested = { .source = "^\\s*+\\{\\s*+\"[^\"]*+\"\\s*+:\\s*+\\{"
                                        "(?![^\\n]*\"task_id\"\\s*+:)" };
    g_autoptr(GString) bytes = read_bytes(path, error);
    g_autoptr(GError) cause = NULL;
    g_autofree char *decoded = bytes ? text_decode(bytes, NULL, &cause) : NULL;
    if (cause) refuse(error, "%s: %.*s", path, (int)strcspn(cause->message, ","), cause->message);
    if (!decoded) return NULL;
    g_autofree char *text = json_mend(decoded, strlen(decoded));

    json_auto_t *replies = json_object();
    Import import = { path, model, replies, 0 };
    gboolean read = pattern_test(&nested, text)
                        ? data_visit_stream(fmemopen(text, strlen(text), "r"), path, take_sample,
                                            &import, error)
                        : take_lines(&import, text, error);
    if (read && import.errors)
        warning(
            "%s: skipped %d entries whose response is \"error\", or that a server failed to finish",
            path, import.errors);
    return read ? json_incref(replies) : NULL;
}
