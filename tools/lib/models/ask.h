/* Asking a model from another tool, through ollama-gen. */
#pragma once

#include "base/record.h"

typedef struct {
    char *model, *api, *host, *key_variable, *temperature, *num_ctx, *max_tokens, *cache;
} Asker;

/* The options that set asker. */
extern const GOptionEntry ASK_OPTIONS[];
extern Asker asker;

/* The record of the reply, from the cache if it is there. NULL if there is none: ollama-gen has
 * then said why, and says it only once of a server that is down or a model that is missing. */
json_t *ask_model(const char *prompt, int seed);
/* A reply without the model's thinking. */
char *answer_in(const json_t *reply);
