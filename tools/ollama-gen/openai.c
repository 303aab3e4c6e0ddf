/* The OpenAI chat protocol, as vLLM, llama.cpp, OpenRouter, Hugging Face and Ollama speak it. */
#include "../lib/pattern.h"
#include "../lib/text.h"
#include "ollama.h"

static json_t *body_of(const Server *server, const json_t *request, const json_t *messages)
{
    json_t *body = json_pack("{sO sb sO}", "messages", messages, "stream", 0, "max_tokens",
                             json_object_get(request, "maxTokens"));
    copy_member(body, request, "model");
    copy_member(body, request, "temperature");
    copy_member(body, request, "seed");
    const char *think = get_string(request, "think");
    if (*think)
        json_object_set_new(body, "reasoning_effort",
                            json_string(g_str_equal(think, "false")  ? "none"
                                        : g_str_equal(think, "true") ? "medium"
                                                                     : think));
    /* OpenRouter would otherwise drop the middle of a long prompt. */
    if (strstr(server->url, "://openrouter.ai"))
        json_object_set_new(body, "plugins",
                            json_pack("[{ss sb}]", "id", "context-compression", "enabled", 0));
    return body;
}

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

static Server ollama_behind(const Server *server)
{
    static Pattern version = { .source = "/v1\\z" };
    return (Server){ pattern_replace(&version, server->url, ""), server->key, server->timeout };
}

/* Ollama's /v1 cannot be told to refuse a long prompt, but the server can be asked its window. */
static void check_ollamas_window(Reply *reply, const Server *server, const char *model)
{
    Server ollama = ollama_behind(server);
    json_auto_t *loaded = http_ask(&ollama, "/api/ps", NULL);
    json_int_t window = get_integer(ollama_find_model(loaded, model), "context_length");
    if (window > 0) ollama_check_window(reply, window);
    g_free(ollama.url);
}

static Reply *chat(const Server *server, const json_t *request, const json_t *messages)
{
    json_auto_t *body = body_of(server, request, messages);
    gint64 start = g_get_monotonic_time();
    g_autoptr(Response) response =
        http_exchange(server, "/chat/completions", body, server->timeout);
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
        reply_fail(reply, FAULT_PASSING, "the answer is cut short, or not in OpenAI's format");
    } else if (g_str_equal(reason, "error") || g_str_equal(reason, "abort")) {
        reply_fail(reply, FAULT_PASSING, "the server failed in mid-reply: finish_reason %s",
                   reason);
    } else {
        take_message(reply, json_object_get(choice, "message"));
        take_closing(reply, answer, reason, (g_get_monotonic_time() - start) * 1000);
        if (has_string(answer, "system_fingerprint", "fp_ollama"))
            check_ollamas_window(reply, server, get_string(request, "model"));
    }
    return reply;
}

static json_t *describe(const Server *server G_GNUC_UNUSED, const char *model G_GNUC_UNUSED)
{
    return json_object(); /* the protocol has no digest */
}

const Protocol OPENAI_PROTOCOL = { chat, describe, "/models",
                                   "check OPENAI_BASE_URL, or the alias's host" };
