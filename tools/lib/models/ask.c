#include "ask.h"

#include "base/cli.h"
#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "base/text.h"
#include "solidity/blocks.h"

enum { USUAL_WINDOW = 8192 };

/* Doubled rather than fitted, as each new size makes the server load the model again. */
static char *window_for(const char *prompt, const char *max_tokens)
{
    gint64 reply = CLAMP(g_ascii_strtoll(max_tokens, NULL, 10), 0, G_MAXINT);
    gint64 window = USUAL_WINDOW, needed = (gint64)strlen(prompt) * 2 / 5 + reply;
    while (window < needed) window *= 2;
    return g_strdup_printf("%" G_GINT64_FORMAT, window);
}

json_t *ask_model(const Asker *asker, const char *prompt, int attempt, GError **error)
{
    g_autofree char *question = scratch_path("prompt", error);
    if (!question || !write_text(question, prompt, error)) return NULL;
    g_autofree char *reply = g_strconcat(question, ".reply", NULL),
                    *notes = g_strconcat(question, ".notes", NULL);
    g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), "solassay", "replies", NULL);
    g_autofree char *program = home_program("ollama-gen"), *number = g_strdup_printf("%d", attempt);
    ModelSettings settings = asker->settings;
    if (!settings.model) settings.model = (char *)USUAL_REVIEWER;
    if (!settings.max_tokens) settings.max_tokens = (char *)"1024";
    g_autofree char *window = window_for(prompt, settings.max_tokens);
    if (!settings.num_ctx) settings.num_ctx = window;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, program, "--json", "--notes",
                            asker->notes ? asker->notes : notes, "--iteration", number, "--store",
                            asker->cache ? asker->cache : cache, "-o", reply, question, NULL);
    settings_pass(builder, &settings);
    Patience patience = asker->patience;
    if (!patience.retries) patience.retries = (char *)"1";
    cli_pass_options(builder, PATIENCE_OPTIONS(&patience));
    g_auto(GStrv) command = g_strv_builder_end(builder);
    return process_run(command, error) == 0 ? record_read(reply, "a reply", "response", error)
                                            : NULL;
}

char *answer_in(const json_t *reply)
{
    g_autofree char *text = text_from_untrusted(
        get_string(reply, "response"), json_string_length(json_object_get(reply, "response")));
    return g_strstrip(g_strdup(answer_of(text)));
}
