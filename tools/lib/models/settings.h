/* How to ask a model, as the user spelled it. Tools hand these on as options. */
#pragma once

#include "usage.h"

/* NULL leaves a setting at its default. */
typedef struct {
    char *model, *host, *key_variable, *provider, *command;
    char *api, *temperature, *top_p, *seed, *num_ctx, *max_tokens, *system, *think, *extra, *price;
} ModelSettings;

/* What holds for all the models of a run, and changes no reply. */
typedef struct {
    char *timeout, *retries, *jobs, *budget;
} Patience;

/* clang-format off */
#define TEXT_OPTION(name, place, help, value)                                                      \
    { name, 0, 0, G_OPTION_ARG_FILENAME, place, help, value }

/* Who is asked. */
#define MODEL_OPTIONS(s) (const GOptionEntry[]){                                                   \
    { "model", 'm', 0, G_OPTION_ARG_FILENAME, &(s)->model, "The model to ask", "MODEL" },          \
    TEXT_OPTION("host", &(s)->host, "Instead of $OLLAMA_HOST or $OPENAI_BASE_URL", "HOST"),        \
    TEXT_OPTION("key-variable", &(s)->key_variable, "The variable that holds the key", "NAME"),    \
    TEXT_OPTION("provider", &(s)->provider, "Keep stored replies apart under this name", "NAME"),  \
    TEXT_OPTION("command", &(s)->command, "A shell command, in place of a server", "COMMAND"),     \
    { 0 } }

/* How. An audit's --seed chooses its variant, so the model's has a longer name. */
#define SAMPLING_OPTIONS(s) (const GOptionEntry[]){                                                \
    TEXT_OPTION("api", &(s)->api, "ollama or openai", "API"),                                      \
    TEXT_OPTION("temperature", &(s)->temperature, "Sampling temperature (0.2), or none", "T"),     \
    TEXT_OPTION("top-p", &(s)->top_p, "Nucleus sampling (none)", "P"),                             \
    TEXT_OPTION("model-seed", &(s)->seed, "Seed of the first sample (0), or none", "N"),           \
    TEXT_OPTION("num-ctx", &(s)->num_ctx, "Context window, or none", "TOKENS"),                    \
    TEXT_OPTION("max-tokens", &(s)->max_tokens, "Longest reply, or none", "TOKENS"),               \
    TEXT_OPTION("system", &(s)->system, "A system prompt", "FILE"),                                \
    TEXT_OPTION("think", &(s)->think, "true, false, or a level such as high", "LEVEL"),            \
    TEXT_OPTION("extra", &(s)->extra, "An object to merge into the request's body", "JSON"),       \
    TEXT_OPTION("price", &(s)->price, "Dollars for a million tokens", "IN/OUT"),                   \
    { 0 } }

#define PATIENCE_OPTIONS(p) (const GOptionEntry[]){                                                \
    TEXT_OPTION("timeout", &(p)->timeout, "For one try (1800)", "SECONDS"),                        \
    TEXT_OPTION("retries", &(p)->retries, "Further tries after a temporary fault", "N"),           \
    TEXT_OPTION("gen-jobs", &(p)->jobs, "Requests in flight to a server (2)", "N"),                \
    TEXT_OPTION("budget", &(p)->budget, "Start no request once this is spent", "DOLLARS"),         \
    { 0 } }
/* clang-format on */

/* Adds the options that say the same. */
void settings_pass(GStrvBuilder *command, const ModelSettings *settings);

/* The value of a number that is not sent. */
enum { LEFT_OUT = -1 };

/* The settings, checked. It borrows from them. */
typedef struct {
    const char *model, *command;
    double temperature, top_p;
    int seed, num_ctx, max_tokens;
    const char *api;      /* "openai", or NULL for Ollama's own */
    const char *think;    /* true, false or a level; NULL leaves it to the model */
    const char *provider; /* keeps apart the replies of servers that share a model's name */
    char *system;         /* the text of the system prompt, or NULL */
    json_t *extra;        /* or NULL */
    Price price;
} Sampling;

/* Refuses a value that no server would take as meant. */
gboolean sampling_read(Sampling *sampling, const ModelSettings *settings, GError **error);
void sampling_clear(Sampling *sampling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sampling, sampling_clear)

/* Patience, checked. */
typedef struct {
    int timeout, retries, jobs;
    double budget; /* or LEFT_OUT */
} Bounds;

gboolean bounds_read(Bounds *bounds, const Patience *patience, GError **error);
