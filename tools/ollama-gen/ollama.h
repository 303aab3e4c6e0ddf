/* Ollama's own protocol. */
#pragma once

#include "reply.h"

/* request is a request's identity. */
Reply *ollama_chat(const Server *server, const json_t *request, const json_t *messages);
/* The model's digest and the serverVersion, as far as the server tells. */
json_t *ollama_describe(const Server *server, const char *model);
/* Whether the counters show that a server too old to refuse cut the prompt or slid past it. */
gboolean ollama_forgot_prompt(const Server *server, const json_t *request, const json_t *counters);

/* The entry for model in the answer to /api/tags, or NULL. */
const json_t *ollama_find_model(const json_t *listing, const char *model);
/* FALSE for a model that only embeds, or that runs on ollama.com. */
gboolean ollama_writes_locally(const Server *server, const char *model);
/* Warns of what would quietly spoil a model's scores. */
void ollama_warn_of_setup(const Server *server, const char *model, int num_ctx);
