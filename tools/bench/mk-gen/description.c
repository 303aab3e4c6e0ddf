#include "description.h"

#include "samples.h"

static json_t *versions(const Compiler *compiler)
{
    g_autofree char *solc = compiler_version(compiler, OR_EXIT);
    g_autofree char *slither = toolchain_pip_version("slither-analyzer", OR_EXIT);
    g_autofree char *hardhat = toolchain_npm_version("hardhat", OR_EXIT);
    g_autofree char *library =
        compiler->imports ? toolchain_npm_version("@openzeppelin/contracts", OR_EXIT) : NULL;
    return json_pack("{ss ss ss ss ss*}", "solassay", SOLASSAY_VERSION, "solc", solc, "slither",
                     slither, "hardhat", hardhat, "openzeppelin", library);
}

static json_t *model_description(const Model *model)
{
    const Sampling *sampling = &model->sampling;
    return json_pack("{ss ss ss sf ss* ss* si si si si}", "folder", model->folder, "model",
                     sampling->model, "api", sampling->api ? sampling->api : "ollama",
                     "temperature", sampling->temperature, "think", sampling->think, "system",
                     sampling->system, "repair", model->rounds, "seed", sampling->seed, "numCtx",
                     sampling->num_ctx, "maxTokens", sampling->max_tokens);
}

static json_t *settings_of(const Orders *orders, const GPtrArray *samples)
{
    int iterations = 0;
    FOR_EACH (Stem, sample, samples) iterations = MAX(iterations, sample_iteration(sample) + 1);
    g_auto(Sampling) usual = { 0 };
    sampling_read(&usual, &orders->models.usual, OR_EXIT);
    return json_pack("{si sf si si si ss? sb si si si}", "iterations", iterations, "temperature",
                     usual.temperature, "seed", usual.seed, "numCtx", usual.num_ctx, "maxTokens",
                     usual.max_tokens, "imports", orders->compiler.imports, "nativeSolc",
                     orders->compiler.native != NULL, "gasLimit", orders->gas_limit, "cpuLimit",
                     orders->limits.cpu_seconds, "memoryLimit", orders->limits.megabytes);
}

json_t *description_of(const Orders *orders, const GPtrArray *tasks, json_t *left_out,
                       const GPtrArray *samples)
{
    json_t *models = json_object(), *kept = json_object();
    FOR_EACH (Model, model, orders->models.all)
        json_object_set_new(models, model->name, model_description(model));
    FOR_EACH (Task, task, tasks)
        if (!json_object_get(left_out, task->name))
            json_object_set_new(kept, task->name,
                                json_pack("{ss sO ss}", "set", task->set, "sha256", task->sha256,
                                          "prompt", task->prompt));
    return json_pack("{si so so so so sO}", "format", RECORD_FORMAT, "versions",
                     versions(&orders->compiler), "settings", settings_of(orders, samples),
                     "models", models, "tasks", kept, "leftOut", left_out);
}
