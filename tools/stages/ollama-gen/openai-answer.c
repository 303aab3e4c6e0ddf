#include "openai-answer.h"

#include "base/text.h"
#include "models/finish.h"
#include "models/usage.h"

/* The words of an error, wherever its server nests them. Not the input that some quote back. */
static void collect_words(GString *words, const json_t *error, gboolean telling)
{
    const char *const keys[] = { "error", "message", "detail", "msg", "loc",
                                 "param", "code",    "type",   "raw", NULL };
    if (telling && json_is_string(error))
        g_string_append_printf(words, "%s%s", words->len ? "; " : "", json_string_value(error));
    FOR_EACH_ITEM (item, error) collect_words(words, item, telling);
    for (const char *const *key = keys; json_is_object(error) && *key; key++)
        collect_words(words, json_object_get(error, *key), TRUE);
    if (json_is_object(error)) collect_words(words, json_object_get(error, "metadata"), FALSE);
}

/* An error inside a 200 names its own status, or is a failure in mid-reply. */
static void take_error(Reply *reply, const Response *response, const json_t *error)
{
    g_autoptr(GString) words = g_string_new(NULL);
    collect_words(words, error, TRUE);
    g_autofree char *message = text_printable(words->len ? words->str : response->body->str);
    json_int_t code = get_integer(error, "code");
    reply_take_error(reply, response->status == 200 && code >= 400 ? code : response->status,
                     message);
    reply->retry_after_ms = response->retry_after_ms;
    /* A message may name other fields in passing. */
    const char *field = get_string(error, "param");
    if (!reply->complaint || !*field) return;
    g_free(reply->complaint);
    reply->complaint = g_strdup(field);
}

static void take_message(Reply *reply, const json_t *message)
{
    const json_t *content = json_object_get(message, "content");
    const char *refusal = get_string(message, "refusal");
    reply_append(reply->text, content);
    FOR_EACH_ITEM (part, content) {
        if (has_string(part, "type", "text"))
            reply_append(reply->text, json_object_get(part, "text"));
        if (has_string(part, "type", "refusal")) refusal = get_string(part, "refusal");
    }
    reply->refusal = *refusal ? g_strdup(refusal) : NULL;
    reply_append(reply->thinking, json_object_get(message, "reasoning"));
    if (reply->thinking->len == 0)
        reply_append(reply->thinking, json_object_get(message, "reasoning_content"));
}

/* A router may say "stop" for what its provider calls something worse. */
static const char *reason_in(const json_t *choice)
{
    const char *reason = get_string(choice, "finish_reason"),
               *native = get_string(choice, "native_finish_reason");
    gboolean worse = finish_kind(native) != FINISH_DONE && finish_kind(native) != FINISH_UNKNOWN;
    return worse && (!*reason || finish_kind(reason) == FINISH_DONE) ? native : reason;
}

static void take_choice(Reply *reply, const json_t *choice, const json_t *usage)
{
    const json_t *message = json_object_get(choice, "message");
    const char *reason = reason_in(choice);
    /* So Ollama ends a reply that it has given up on. */
    gboolean aborted = !*reason && json_is_object(usage) && !get_integer(usage, "total_tokens") &&
                       !get_integer(usage, "completion_tokens");
    take_message(reply, message);
    if (!json_is_object(message) && finish_kind(reason) != FINISH_REFUSED)
        reply_fail(reply, FAULT_TEMPORARY, "the answer is cut short, or not in OpenAI's format");
    else if (aborted && !reply->refusal)
        reply_end_early(reply);
    else
        reply_end(reply,
                  reply->refusal && finish_kind(reason) != FINISH_REFUSED ? "refusal" : reason);
    json_object_update_new(reply->closing,
                           json_pack("{sb ss*}", "done", !aborted, "done_reason", reply->finish));
}

Reply *openai_read(const Response *response, gint64 nanoseconds)
{
    Reply *reply = reply_new();
    if (reply_fail_transport(reply, response)) return reply;

    json_auto_t *answer = json_parse_untrusted(response->body->str, response->body->len);
    const json_t *choice = json_array_get(json_object_get(answer, "choices"), 0);
    const json_t *error = json_object_get(answer, "error"),
                 *usage = json_object_get(answer, "usage");
    if (!error || json_is_null(error)) error = json_object_get(choice, "error");
    const char *const told[] = { "model", "system_fingerprint", "provider", NULL };
    for (const char *const *key = told; *key; key++)
        if (*get_string(answer, *key)) copy_member(reply->closing, answer, *key);
    if ((error && !json_is_null(error)) || response->status != 200)
        take_error(reply, response, error ? error : answer);
    else
        take_choice(reply, choice, usage);
    counters_add_usage(reply->closing, usage);
    json_object_set_new(reply->closing, "total_duration", json_integer(nanoseconds));
    return reply;
}
