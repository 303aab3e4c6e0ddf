/* Asking a model from another tool, through ollama-gen. */
#pragma once

#include "base/record.h"
#include "settings.h"

#define USUAL_REVIEWER "codestral:22b"

typedef struct {
    ModelSettings settings;
    Patience patience;
    char *cache;
    char *notes; /* a folder that the askers of one run share */
} Asker;

/* Four lists of options. */
/* clang-format off */
#define ASK_OPTIONS(asker)                                                                         \
    MODEL_OPTIONS(&(asker)->settings), SAMPLING_OPTIONS(&(asker)->settings),                       \
    PATIENCE_OPTIONS(&(asker)->patience), (const GOptionEntry[]){                                  \
        TEXT_OPTION("cache", &(asker)->cache,                                                      \
                    "Keep replies here ($XDG_CACHE_HOME/solassay/replies)", "DIR"),                \
        { "notes", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &(asker)->notes, NULL, NULL },  \
        { 0 } }
/* clang-format on */

/* The record of the reply, from the cache if it is there. attempt is added to the seed. NULL with
 * no error if the model could not be asked: ollama-gen has then said why, and says it only once of
 * a server that is down or a model that is missing. */
json_t *ask_model(const Asker *asker, const char *prompt, int attempt, GError **error);
/* A reply without the model's thinking. */
char *answer_in(const json_t *reply);
