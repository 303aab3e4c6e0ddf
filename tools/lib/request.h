/* What makes one request to a model differ from another. */
#pragma once

#include "record.h"

#define REFERENCE_MODEL "reference"

typedef struct {
    char *model;
    double temperature;
    int seed, num_ctx, max_tokens;
} Sampling;

#define DEFAULT_SAMPLING                                                                           \
    {                                                                                              \
        .temperature = 0.2, .seed = 0, .num_ctx = 8192, .max_tokens = 4096                         \
    }

/* The options that set request_sampling, all but its model. */
extern const GOptionEntry SAMPLING_OPTIONS[];
extern Sampling request_sampling;

/* Exits 2 on a value that no server would take as meant. */
void sampling_check(const Sampling *sampling);

/* Stored replies are found by the hash of this. A key may be added only if it is left out at its
 * default, or every stored reply would be asked for again. */
json_t *request_identity(const Sampling *sampling, const char *prompt_sha256, int iteration);
