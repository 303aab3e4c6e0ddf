#include "ask.h"

#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "base/text.h"
#include "solidity/blocks.h"

enum { USUAL_WINDOW = 8192, USUAL_MAX_TOKENS = 1024 };

Asker asker;

const GOptionEntry ASK_OPTIONS[] = {
    { "model", 'm', 0, G_OPTION_ARG_FILENAME, &asker.model, "The model to ask (codestral:22b)",
      "MODEL" },
    { "api", 0, 0, G_OPTION_ARG_FILENAME, &asker.api, "ollama or openai", "API" },
    { "host", 0, 0, G_OPTION_ARG_FILENAME, &asker.host,
      "Instead of $OLLAMA_HOST or $OPENAI_BASE_URL", "HOST" },
    { "key-variable", 0, 0, G_OPTION_ARG_FILENAME, &asker.key_variable,
      "The environment variable that holds the key", "NAME" },
    { "temperature", 0, 0, G_OPTION_ARG_FILENAME, &asker.temperature, "Sampling temperature (0.2)",
      "T" },
    { "num-ctx", 0, 0, G_OPTION_ARG_FILENAME, &asker.num_ctx,
      "Context window (what the prompt needs)", "TOKENS" },
    { "max-tokens", 0, 0, G_OPTION_ARG_FILENAME, &asker.max_tokens, "Longest reply (1024)",
      "TOKENS" },
    { "cache", 0, 0, G_OPTION_ARG_FILENAME, &asker.cache,
      "Keep replies here ($XDG_CACHE_HOME/solassay/replies)", "DIR" },
    { 0 },
};

static void pass(GStrvBuilder *command, const char *option, const char *value)
{
    if (value) g_strv_builder_add_many(command, option, value, NULL);
}

/* Doubled rather than fitted, as each new size makes the server load the model again. */
static char *window_for(const char *prompt)
{
    gint64 reply =
        asker.max_tokens ? g_ascii_strtoll(asker.max_tokens, NULL, 10) : USUAL_MAX_TOKENS;
    gint64 window = USUAL_WINDOW,
           needed = (gint64)strlen(prompt) * 2 / 5 + CLAMP(reply, 0, G_MAXINT);
    while (window < needed) window *= 2;
    return g_strdup_printf("%" G_GINT64_FORMAT, window);
}

json_t *ask_model(const char *prompt, int seed)
{
    g_autofree char *program = home_program("ollama-gen"), *window = window_for(prompt);
    g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), "solassay", "replies", NULL);
    g_autofree char *question = scratch_path("prompt", OR_EXIT),
                    *reply = scratch_path("reply", OR_EXIT);
    g_autofree char *outages = scratch_path("outages", OR_EXIT),
                    *number = g_strdup_printf("%d", seed);
    write_text(question, prompt, OR_EXIT);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, program, "--json", "--retries=1", "--outages", outages,
                            "--seed", number, "-o", reply, question, NULL);
    pass(builder, "--model", asker.model ? asker.model : "codestral:22b");
    pass(builder, "--api", asker.api);
    pass(builder, "--host", asker.host);
    pass(builder, "--key-variable", asker.key_variable);
    pass(builder, "--temperature", asker.temperature);
    pass(builder, "--num-ctx", asker.num_ctx ? asker.num_ctx : window);
    pass(builder, "--max-tokens", asker.max_tokens ? asker.max_tokens : "1024");
    pass(builder, "--store", asker.cache ? asker.cache : cache);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    return process_run(command, OR_EXIT) == 0 ? record_read(reply, "a reply", "response", OR_EXIT)
                                              : NULL;
}

char *answer_in(const json_t *reply)
{
    g_autofree char *text = text_from_untrusted(
        get_string(reply, "response"), json_string_length(json_object_get(reply, "response")));
    return g_strstrip(g_strdup(answer_of(text)));
}
