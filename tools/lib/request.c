#include "request.h"

#include "cli.h"

Sampling request_sampling = DEFAULT_SAMPLING;

const GOptionEntry SAMPLING_OPTIONS[] = {
    { "temperature", 0, 0, G_OPTION_ARG_DOUBLE, &request_sampling.temperature,
      "Sampling temperature (0.2)", "T" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &request_sampling.seed, "Seed of iteration 0 (0)", "N" },
    { "num-ctx", 0, 0, G_OPTION_ARG_INT, &request_sampling.num_ctx, "Context window (8192)",
      "TOKENS" },
    { "max-tokens", 0, 0, G_OPTION_ARG_INT, &request_sampling.max_tokens, "Longest reply (4096)",
      "TOKENS" },
    { 0 },
};

void sampling_check(const Sampling *sampling)
{
    if (!(sampling->temperature >= 0 && sampling->temperature <= 100))
        fail_usage("TEMPERATURE must be from 0 to 100");
    if (sampling->seed < 0) fail_usage("SEED must be 0 or more: servers read -1 as random");
    if (sampling->num_ctx < 1 || sampling->max_tokens < 1)
        fail_usage("NUM_CTX and MAX_TOKENS must be 1 or more");
}

json_t *request_identity(const Sampling *sampling, const char *prompt_sha256, int iteration)
{
    return json_pack("{ss ss sf sI si si}", "model", sampling->model, "promptSha256", prompt_sha256,
                     "temperature", sampling->temperature, "seed",
                     (json_int_t)sampling->seed + iteration, "numCtx", sampling->num_ctx,
                     "maxTokens", sampling->max_tokens);
}
