/* How to ask a model, as the user spelled it. Tools hand these on as options. */
#pragma once

#include "base/error.h"

/* NULL leaves a setting at its default. */
typedef struct {
    char *model, *host, *key_variable, *provider;
    char *api, *temperature, *seed, *num_ctx, *max_tokens, *system, *think;
} ModelSettings;

/* clang-format off */
#define TEXT_OPTION(name, place, help, value)                                                      \
    { name, 0, 0, G_OPTION_ARG_FILENAME, place, help, value }

/* Who is asked. */
#define MODEL_OPTIONS(s) (const GOptionEntry[]){                                                   \
    { "model", 'm', 0, G_OPTION_ARG_FILENAME, &(s)->model, "The model to ask", "MODEL" },          \
    TEXT_OPTION("host", &(s)->host, "Instead of $OLLAMA_HOST or $OPENAI_BASE_URL", "HOST"),        \
    TEXT_OPTION("key-variable", &(s)->key_variable, "The variable that holds the key", "NAME"),    \
    TEXT_OPTION("provider", &(s)->provider, "Keep stored replies apart under this name", "NAME"),  \
    { 0 } }

/* How. An audit's --seed chooses its variant, so the model's has a longer name. */
#define SAMPLING_OPTIONS(s) (const GOptionEntry[]){                                                \
    TEXT_OPTION("api", &(s)->api, "ollama or openai", "API"),                                      \
    TEXT_OPTION("temperature", &(s)->temperature, "Sampling temperature (0.2)", "T"),              \
    TEXT_OPTION("model-seed", &(s)->seed, "Seed of the first sample (0)", "N"),                    \
    TEXT_OPTION("num-ctx", &(s)->num_ctx, "Context window", "TOKENS"),                             \
    TEXT_OPTION("max-tokens", &(s)->max_tokens, "Longest reply", "TOKENS"),                        \
    TEXT_OPTION("system", &(s)->system, "A system prompt", "FILE"),                                \
    TEXT_OPTION("think", &(s)->think, "true, false, low, medium, high or max", "LEVEL"),           \
    { 0 } }
/* clang-format on */

/* Adds the options that say the same. */
void settings_pass(GStrvBuilder *command, const ModelSettings *settings);

/* The settings, checked. It borrows from them. */
typedef struct {
    const char *model;
    double temperature;
    int seed, num_ctx, max_tokens;
    const char *api;      /* "openai", or NULL for Ollama's own */
    const char *think;    /* true, false or a level; NULL leaves it to the model */
    const char *provider; /* keeps apart the replies of servers that share a model's name */
    char *system;         /* the text of the system prompt, or NULL */
} Sampling;

/* Refuses a value that no server would take as meant. */
gboolean sampling_read(Sampling *sampling, const ModelSettings *settings, GError **error);
void sampling_clear(Sampling *sampling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sampling, sampling_clear)
