/* What only Ollama's own protocol can tell. */
#pragma once

#include "protocol.h"

/* Fails a reply whose counters show that the server cut the prompt, or slid past it. */
void ollama_check_window(Reply *reply, json_int_t window);
/* The entry for model in the answer to /api/tags or /api/ps, or NULL. */
const json_t *ollama_find_model(const json_t *listing, const char *model);
/* FALSE for a model that only embeds, or that runs on ollama.com. */
gboolean ollama_writes_locally(const Server *server, const char *model);
/* Warns of what would quietly spoil a model's scores. */
void ollama_warn_of_setup(const Server *server, const char *model, int num_ctx);
