/* What makes one request to a model differ from another. */
#pragma once

#include "base/record.h"

#define REFERENCE_MODEL "reference"

typedef struct {
    char *model;
    double temperature;
    int seed, num_ctx, max_tokens;
    char *api;         /* "openai", or NULL for Ollama's own */
    char *think;       /* true, false or a level; NULL leaves it to the model */
    char *provider;    /* keeps apart the replies of servers that share a model's name */
    char *system_path; /* NULL for no system prompt */
    char *system;      /* its text */
} Sampling;

/* The options that set request_sampling, all but its model. */
extern const GOptionEntry SAMPLING_OPTIONS[];
extern Sampling request_sampling;

/* Reads the system prompt. Exits 2 on a value that no server would take as meant. */
void sampling_prepare(Sampling *sampling);

/* Stored replies are found by the hash of this. A key may be added only if it is left out at its
 * default, or every stored reply would be asked for again. */
json_t *request_identity(const Sampling *sampling, const char *prompt_sha256, int iteration);
/* The record of a request, to which its reply is added. */
json_t *request_record(const Sampling *sampling, const char *prompt, int iteration);
/* The same for a further round. Only the latest reply is shown to the model, so that the chat does
 * not outgrow the context window. */
json_t *request_record_after(const json_t *previous, const char *feedback);
/* FALSE for the record of a round in which the model was not asked, or had no room to answer. */
gboolean record_is_a_try(const json_t *record);
