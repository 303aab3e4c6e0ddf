#include "ollama.h"

#include "base/error.h"
#include "base/pattern.h"
#include "ollama-stream.h"

enum { SHORTEST_TRAINED_WINDOW = 1023 };

static char *shortest_name(const char *model)
{
    static Pattern defaults = { .source = "^(?:(?:registry\\.ollama\\.ai/)?library/)|:latest\\z" };
    g_autofree char *lower = g_ascii_strdown(model, -1);
    return pattern_replace(&defaults, lower, "");
}

const json_t *ollama_find_model(const json_t *listing, const char *model)
{
    g_autofree char *wanted = shortest_name(model);
    FOR_EACH_ITEM (entry, json_object_get(listing, "models")) {
        g_autofree char *name = shortest_name(get_string(entry, "name"));
        if (g_str_equal(name, wanted)) return entry;
    }
    return NULL;
}

static json_t *describe(const Server *server, const char *model)
{
    json_auto_t *installed = http_ask(server, "/api/tags", NULL);
    json_auto_t *version = http_ask(server, "/api/version", NULL);
    const json_t *entry = ollama_find_model(installed, model);
    return json_pack("{sO* sO*}", "digest", json_object_get(entry, "digest"), "serverVersion",
                     json_object_get(version, "version"));
}

static json_t *show(const Server *server, const char *model)
{
    json_auto_t *question = json_pack("{ss}", "model", model);
    return http_ask(server, "/api/show", question);
}

/* The server silently caps num_ctx at the length that the model was trained on. */
static json_int_t real_window(const json_t *shown, json_int_t num_ctx)
{
    const json_t *facts = json_object_get(shown, "model_info");
    g_autofree char *key =
        g_strconcat(get_string(facts, "general.architecture"), ".context_length", NULL);
    return get_integer(facts, key) > 0 ? MIN(get_integer(facts, key), num_ctx) : num_ctx;
}

void ollama_check_window(Reply *reply, json_int_t window)
{
    json_int_t prompt = get_integer(reply->closing, "prompt_eval_count");
    /* The last token is sampled but never enters the window. */
    if (prompt > 0 && window > 0 &&
        (prompt >= window || get_integer(reply->closing, "eval_count") > window - prompt + 1))
        reply_fail(reply, FAULT_NO_ROOM,
                   "the server cut the prompt to fit its context window of %lld tokens; raise "
                   "NUM_CTX, or OLLAMA_CONTEXT_LENGTH on a server asked through /v1",
                   window);
}

static json_t *fields_of(const Server *server G_GNUC_UNUSED, const json_t *request)
{
    const char *think = get_string(request, "think");
    json_t *thinking = g_str_equal(think, "true")    ? json_true()
                       : g_str_equal(think, "false") ? json_false()
                                                     : json_object_get(request, "think");
    /* Without truncate and shift, a prompt that does not fit is cut and nothing says so. */
    return json_pack(
        "{sO sb sb sb sO* s{sO* sO* sO* sO* sO*}}", "model", json_object_get(request, "model"),
        "stream", 1, "truncate", 0, "shift", 0, "think", thinking, "options", "temperature",
        json_object_get(request, "temperature"), "top_p", json_object_get(request, "topP"), "seed",
        json_object_get(request, "seed"), "num_ctx", json_object_get(request, "numCtx"),
        "num_predict", json_object_get(request, "maxTokens"));
}

static Reply *ask(const Server *server, const Question *question)
{
    json_auto_t *body = json_pack("{sO}", "messages", question->messages);
    json_object_update(body, question->fields);
    g_autoptr(Response) response = http_exchange(server, "/api/chat", body, server->timeout);
    Reply *reply = ollama_read(response);
    /* A server too old to know truncate and shift ignores them. */
    json_int_t used = get_integer(reply->closing, "prompt_eval_count");
    gboolean long_chat =
        get_integer(reply->closing, "eval_count") > SHORTEST_TRAINED_WINDOW - MAX(used, 0);
    json_auto_t *shown = long_chat ? show(server, get_string(body, "model")) : NULL;
    ollama_check_window(
        reply, real_window(shown, get_integer(json_object_get(body, "options"), "num_ctx")));
    return reply;
}

const Protocol OLLAMA_PROTOCOL = { fields_of, ask, describe, "/api/tags",
                                   "start one with `ollama serve`, or set OLLAMA_HOST" };

static Pattern cloud = { .source = "(?i):(?:.*-)?cloud\\z" };

gboolean ollama_writes_locally(const Server *server, const char *model)
{
    if (pattern_test(&cloud, model)) return FALSE;
    json_auto_t *shown = show(server, model);
    const json_t *capabilities = json_object_get(shown, "capabilities");
    return !capabilities || array_has_string(capabilities, "completion");
}

void ollama_warn_of_setup(const Server *server, const char *model, int num_ctx)
{
    static Pattern bare = { .source = "^\\s*\\{\\{\\s*\\.Prompt\\s*\\}\\}\\s*\\z" };
    if (pattern_test(&cloud, model))
        warning("%s: a cloud model sends prompts to ollama.com", model);
    json_auto_t *shown = show(server, model);
    if (pattern_test(&bare, get_string(shown, "template")) &&
        !strstr(get_string(shown, "modelfile"), "\nRENDERER "))
        warning("%s: has no chat template, which may spoil its replies; set TEMPLATE in its "
                "Modelfile",
                model);
    if (real_window(shown, num_ctx) < num_ctx)
        warning("%s: its context window is %lld tokens, less than NUM_CTX=%d", model,
                real_window(shown, num_ctx), num_ctx);
}
