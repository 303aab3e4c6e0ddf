#include "settings.h"

#include "base/cli.h"
#include "base/files.h"

void settings_pass(GStrvBuilder *command, const ModelSettings *settings)
{
    ModelSettings copy = *settings;
    cli_pass_options(command, MODEL_OPTIONS(&copy));
    cli_pass_options(command, SAMPLING_OPTIONS(&copy));
}

static gboolean read_whole(int *number, const char *text, int least, const char *name,
                           GError **error)
{
    gint64 value = *number;
    if (text && !g_ascii_string_to_signed(text, 10, least, G_MAXINT, &value, NULL))
        return refuse_usage(error, "%s=%s: expected a whole number, %d or more", name, text, least);
    *number = (int)value;
    return TRUE;
}

static gboolean read_real(double *number, const char *text, double most, const char *name,
                          GError **error)
{
    char *end = NULL;
    if (text) *number = g_ascii_strtod(text, &end);
    return !text || (end > text && !*end && *number >= 0 && *number <= most) ||
           refuse_usage(error, "%s=%s: expected a number from 0 to %g, such as 0.7", name, text,
                        most);
}

static gboolean read_system(Sampling *sampling, const char *path, GError **error)
{
    if (!path) return TRUE;
    if (!(sampling->system = text_read(path, NULL, error))) return FALSE;
    return *g_strchomp(sampling->system) || refuse(error, "%s: the system prompt is empty", path);
}

gboolean sampling_read(Sampling *sampling, const ModelSettings *settings, GError **error)
{
    const char *const levels[] = { "true", "false", "low", "medium", "high", "max", NULL };
    *sampling = (Sampling){ .model = settings->model,
                            .temperature = 0.2,
                            .num_ctx = 8192,
                            .max_tokens = 4096,
                            .api = g_strcmp0(settings->api, "ollama") ? settings->api : NULL,
                            .think = settings->think,
                            .provider = settings->provider };
    if (sampling->api && !g_str_equal(sampling->api, "openai"))
        return refuse_usage(error, "API=%s: expected ollama or openai", sampling->api);
    if (sampling->think && !g_strv_contains(levels, sampling->think))
        return refuse_usage(error, "THINK=%s: expected true, false, low, medium, high or max",
                            sampling->think);
    /* Servers read a seed of -1 as random. */
    return read_real(&sampling->temperature, settings->temperature, 100, "TEMPERATURE", error) &&
           read_whole(&sampling->seed, settings->seed, 0, "SEED", error) &&
           read_whole(&sampling->num_ctx, settings->num_ctx, 1, "NUM_CTX", error) &&
           read_whole(&sampling->max_tokens, settings->max_tokens, 1, "MAX_TOKENS", error) &&
           read_system(sampling, settings->system, error);
}

void sampling_clear(Sampling *sampling)
{
    g_free(sampling->system);
}
