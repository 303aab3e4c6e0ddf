/* The OpenAI chat protocol, as vLLM, llama.cpp, OpenRouter, Hugging Face and Ollama speak it. */
#include "base/pattern.h"
#include "ollama.h"
#include "openai-answer.h"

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
    gboolean from_ollama = FALSE;
    Reply *reply = openai_read(response, (g_get_monotonic_time() - start) * 1000, &from_ollama);
    if (from_ollama) check_ollamas_window(reply, server, get_string(request, "model"));
    return reply;
}

static json_t *describe(const Server *server G_GNUC_UNUSED, const char *model G_GNUC_UNUSED)
{
    return json_object(); /* the protocol has no digest */
}

const Protocol OPENAI_PROTOCOL = { chat, describe, "/models",
                                   "check OPENAI_BASE_URL, or the alias's host" };
