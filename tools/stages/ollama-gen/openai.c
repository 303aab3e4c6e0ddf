/* The OpenAI chat protocol, as hosted models, vLLM, llama.cpp and Ollama speak it. */
#include "base/pattern.h"
#include "models/finish.h"
#include "ollama.h"
#include "openai-answer.h"

enum { SHORTEST_WINDOW = 2048, TEMPLATE_TOKENS = 200 };

static json_t *fields_of(const Server *server, const json_t *request)
{
    const char *think = get_string(request, "think");
    const char *effort = g_str_equal(think, "false")  ? "none"
                         : g_str_equal(think, "true") ? "medium"
                                                      : think;
    json_t *fields = json_pack(
        "{sO sb sO* sO* sO* sO* ss*}", "model", json_object_get(request, "model"), "stream", 0,
        "max_tokens", json_object_get(request, "maxTokens"), "temperature",
        json_object_get(request, "temperature"), "top_p", json_object_get(request, "topP"), "seed",
        json_object_get(request, "seed"), "reasoning_effort", *effort ? effort : NULL);
    /* OpenRouter would otherwise drop the middle of a long prompt. */
    if (strstr(server->url, "://openrouter.ai"))
        json_object_set_new(fields, "plugins",
                            json_pack("[{ss sb}]", "id", "context-compression", "enabled", 0));
    return fields;
}

/* Its own protocol can be told not to shorten a chat, and so can count it. */
static gboolean has_read_all(const Server *ollama, const Question *question, json_int_t counted)
{
    json_auto_t *body = json_pack(
        "{sO sO sb sb sb s{si}}", "model", json_object_get(question->fields, "model"), "messages",
        question->messages, "stream", 0, "truncate", 0, "shift", 0, "options", "num_predict", 1);
    g_autoptr(Response) response = http_exchange(ollama, "/api/chat", body, ollama->timeout);
    json_auto_t *answer = json_parse_untrusted(response->body->str, response->body->len);
    json_int_t whole = get_integer(answer, "prompt_eval_count");
    if (says_no_room(get_string(answer, "error"))) return FALSE;
    return whole > counted + TEMPLATE_TOKENS / 10
               ? FALSE
               : whole > 0 || count_covers(question->messages, counted);
}

/* Ollama's /v1 shortens a chat that does not fit, and cannot be told not to. */
static void check_ollamas_window(Reply *reply, const Server *server, const Question *question)
{
    static Pattern version = { .source = "/v1(?=\\?|\\z)" };
    g_autofree char *url = pattern_replace(&version, server->url, "");
    const Server ollama = { url, server->key, server->timeout };
    json_auto_t *loaded = http_ask(&ollama, "/api/ps", NULL);
    json_int_t window = get_integer(
        ollama_find_model(loaded, get_string(question->fields, "model")), "context_length");
    ollama_check_window(reply, window);
    /* No token is shorter than a byte. */
    gboolean must_fit = (json_int_t)bytes_in(question->messages) + TEMPLATE_TOKENS <
                        (window > 0 ? window : SHORTEST_WINDOW);
    if (!reply->fault && !must_fit &&
        !has_read_all(&ollama, question, get_integer(reply->closing, "prompt_eval_count")))
        reply_fail(reply, FAULT_NO_ROOM,
                   "the server cut the prompt to fit its context window; raise "
                   "OLLAMA_CONTEXT_LENGTH, or use API=ollama and NUM_CTX");
}

static Reply *ask(const Server *server, const Question *question)
{
    json_auto_t *body = json_pack("{sO}", "messages", question->messages);
    json_object_update(body, question->fields);
    gint64 start = g_get_monotonic_time();
    g_autoptr(Response) response =
        http_exchange(server, "/chat/completions", body, server->timeout);
    Reply *reply = openai_read(response, (g_get_monotonic_time() - start) * 1000);
    if (!reply->fault && has_string(reply->closing, "system_fingerprint", "fp_ollama"))
        check_ollamas_window(reply, server, question);
    return reply;
}

const Protocol OPENAI_PROTOCOL = { fields_of, ask, NULL, "/models",
                                   "check OPENAI_BASE_URL, or the alias's host" };
