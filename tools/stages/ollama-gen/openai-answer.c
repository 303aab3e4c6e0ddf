#include "openai-answer.h"

#include "base/text.h"

/* An error inside a 200 names its own status, or is a failure in mid-reply. */
static void take_error(Reply *reply, const Response *response, const json_t *error)
{
    g_autofree char *plain = text_printable(response->body->str);
    const char *message = json_is_string(error)           ? json_string_value(error)
                          : *get_string(error, "message") ? get_string(error, "message")
                                                          : plain;
    json_int_t code = get_integer(error, "code");
    reply_take_error(reply, response->status == 200 && code >= 400 ? code : response->status,
                     message);
    reply->retry_after = response->retry_after;
}

static void take_message(Reply *reply, const json_t *message)
{
    const json_t *content = json_object_get(message, "content");
    reply_append(reply->text, content);
    FOR_EACH_ITEM (part, content)
        if (has_string(part, "type", "text"))
            reply_append(reply->text, json_object_get(part, "text"));
    reply_append(reply->thinking, json_object_get(message, "reasoning"));
    if (reply->thinking->len == 0)
        reply_append(reply->thinking, json_object_get(message, "reasoning_content"));
}

static void take_closing(Reply *reply, const json_t *answer, const char *reason, gint64 nanoseconds)
{
    const json_t *usage = json_object_get(answer, "usage");
    gboolean aborted = !*reason && json_is_object(usage) && !get_integer(usage, "total_tokens") &&
                       !get_integer(usage, "completion_tokens");
    reply->finish = g_strdup(*reason ? reason : aborted ? "repetition" : "stop");
    json_object_update_new(reply->closing,
                           json_pack("{sO* sb ss sO* sO* sI}", "model",
                                     json_object_get(answer, "model"), "done", !aborted,
                                     "done_reason", reply->finish, "prompt_eval_count",
                                     json_object_get(usage, "prompt_tokens"), "eval_count",
                                     json_object_get(usage, "completion_tokens"), "total_duration",
                                     (json_int_t)nanoseconds));
}

Reply *openai_read(const Response *response, gint64 nanoseconds, gboolean *from_ollama)
{
    Reply *reply = reply_new();
    if (reply_fail_transport(reply, response)) return reply;

    json_auto_t *answer = json_parse_untrusted(response->body->str, response->body->len);
    const json_t *choice = json_array_get(json_object_get(answer, "choices"), 0);
    const json_t *error = json_object_get(answer, "error");
    if (!error || json_is_null(error)) error = json_object_get(choice, "error");
    const char *reason = get_string(choice, "finish_reason");
    if ((error && !json_is_null(error)) || response->status != 200) {
        take_error(reply, response, error ? error : answer);
    } else if (!json_is_object(json_object_get(choice, "message"))) {
        reply_fail(reply, FAULT_TEMPORARY, "the answer is cut short, or not in OpenAI's format");
    } else if (g_str_equal(reason, "error") || g_str_equal(reason, "abort")) {
        reply_fail(reply, FAULT_TEMPORARY, "the server failed in mid-reply: finish_reason %s",
                   reason);
    } else {
        take_message(reply, json_object_get(choice, "message"));
        take_closing(reply, answer, reason, nanoseconds);
        *from_ollama = has_string(answer, "system_fingerprint", "fp_ollama");
    }
    return reply;
}
