#include "settings.h"

#include "base/cli.h"
#include "base/files.h"
#include "base/pattern.h"

void settings_pass(GStrvBuilder *command, const ModelSettings *settings)
{
    ModelSettings copy = *settings;
    cli_pass_options(command, MODEL_OPTIONS(&copy));
    cli_pass_options(command, SAMPLING_OPTIONS(&copy));
}

static gboolean is_none(const char *text)
{
    return text && g_ascii_strcasecmp(text, "none") == 0;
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

static gboolean read_whole_or_none(int *number, const char *text, int least, const char *name,
                                   GError **error)
{
    if (is_none(text)) *number = LEFT_OUT;
    return is_none(text) || read_whole(number, text, least, name, error);
}

static gboolean read_real_or_none(double *number, const char *text, double most, const char *name,
                                  GError **error)
{
    char *end = NULL;
    if (text) *number = is_none(text) ? LEFT_OUT : g_ascii_strtod(text, &end);
    return !text || is_none(text) || (end > text && !*end && *number >= 0 && *number <= most) ||
           refuse_usage(error, "%s=%s: expected a number from 0 to %.0f, such as 0.7, or none",
                        name, text, most);
}

static gboolean read_system(Sampling *sampling, const char *path, GError **error)
{
    if (!path || (is_none(path) && !file_exists(path))) return TRUE;
    sampling->system = text_read(path, NULL, error);
    return sampling->system &&
           (*g_strchomp(sampling->system) || refuse(error, "%s: the system prompt is empty", path));
}

static gboolean read_extra(Sampling *sampling, const char *text, GError **error)
{
    if (!text || is_none(text)) return TRUE;
    json_error_t cause;
    json_auto_t *extra = json_loads(text, JSON_REJECT_DUPLICATES, &cause);
    if (!json_is_object(extra))
        return refuse_usage(error, "EXTRA=%s: expected a JSON object, such as {\"top_k\": 20}%s%s",
                            text, extra ? "" : ": ", cause.text);
    for (const char *const *key = (const char *[]){ "model", "messages", "stream", NULL }; *key;
         key++)
        if (json_object_get(extra, *key)) return refuse_usage(error, "EXTRA: cannot set %s", *key);
    sampling->extra = json_object_size(extra) ? json_incref(extra) : NULL;
    return TRUE;
}

gboolean sampling_read(Sampling *sampling, const ModelSettings *settings, GError **error)
{
    static Pattern level = { .source = "^[\\w.-]++\\z" };
    *sampling = (Sampling){ .model = settings->model,
                            .command = settings->command,
                            .temperature = 0.2,
                            .top_p = LEFT_OUT,
                            .num_ctx = 8192,
                            .max_tokens = 4096,
                            .api = g_strcmp0(settings->api, "ollama") ? settings->api : NULL,
                            .think = is_none(settings->think) ? NULL : settings->think,
                            .provider = settings->provider };
    if (sampling->api && !g_str_equal(sampling->api, "openai"))
        return refuse_usage(error, "API=%s: expected ollama or openai", sampling->api);
    if (sampling->think && !pattern_test(&level, sampling->think))
        return refuse_usage(error, "THINK=%s: expected true, false, or a level such as high",
                            sampling->think);
    if (sampling->command && !g_utf8_validate(sampling->command, -1, NULL))
        return refuse_usage(error, "the command is not UTF-8");
    /* Servers read a seed of -1 as random. */
    return read_real_or_none(&sampling->temperature, settings->temperature, 100, "TEMPERATURE",
                             error) &&
           read_real_or_none(&sampling->top_p, settings->top_p, 1, "TOP_P", error) &&
           read_whole_or_none(&sampling->seed, settings->seed, 0, "SEED", error) &&
           read_whole_or_none(&sampling->num_ctx, settings->num_ctx, 1, "NUM_CTX", error) &&
           read_whole_or_none(&sampling->max_tokens, settings->max_tokens, 1, "MAX_TOKENS",
                              error) &&
           price_read(&sampling->price, is_none(settings->price) ? NULL : settings->price, error) &&
           read_extra(sampling, settings->extra, error) &&
           read_system(sampling, settings->system, error);
}

void sampling_clear(Sampling *sampling)
{
    g_free(sampling->system);
    json_decref(sampling->extra);
}

gboolean bounds_read(Bounds *bounds, const Patience *patience, GError **error)
{
    *bounds = (Bounds){ .timeout = 1800, .retries = 3, .jobs = 2, .budget = LEFT_OUT };
    return read_whole(&bounds->timeout, patience->timeout, 1, "TIMEOUT", error) &&
           read_whole(&bounds->retries, patience->retries, 0, "RETRIES", error) &&
           read_whole(&bounds->jobs, patience->jobs, 1, "GEN_JOBS", error) &&
           read_real_or_none(&bounds->budget, patience->budget, 1e6, "BUDGET", error);
}
