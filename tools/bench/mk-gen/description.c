#include "description.h"

#include "base/home.h"
#include "base/process.h"
#include "samples.h"

/* A checkout asks git. An archive or an installation was told when it was made. */
static char *commit(void)
{
    g_autofree char *script = home_path("scripts/bench/commit");
    char *text = process_output((const char *[]){ script, NULL }, NULL);
    if (text && !*g_strchomp(text)) g_clear_pointer(&text, g_free);
    return text;
}

static json_t *versions(const Compiler *compiler)
{
    g_autofree char *solc = compiler_version(compiler, OR_EXIT), *own = commit();
    g_autofree char *slither = toolchain_pip_version("slither-analyzer", OR_EXIT);
    g_autofree char *hardhat = toolchain_npm_version("hardhat", OR_EXIT);
    g_autofree char *library =
        compiler->imports ? toolchain_npm_version("@openzeppelin/contracts", OR_EXIT) : NULL;
    return json_pack("{ss ss? ss ss ss ss*}", "solassay", SOLASSAY_VERSION, "commit", own, "solc",
                     solc, "slither", slither, "hardhat", hardhat, "openzeppelin", library);
}

/* defaults lists those that the user did not set, which say nothing of a reply made elsewhere. */
static void add_number(json_t *settings, const char *key, json_t *value, const char *given,
                       gboolean sent)
{
    gboolean none = !sent || json_number_value(value) == LEFT_OUT;
    json_object_set(settings, key, none ? json_null() : value);
    json_decref(value);
    if (!given) json_array_append_new(child_of(settings, "defaults", json_array), json_string(key));
}

static void add_sampling(json_t *settings, const Sampling *sampling, const ModelSettings *given)
{
    gboolean sent = !sampling->command;
    add_number(settings, "temperature", json_real(sampling->temperature), given->temperature, sent);
    add_number(settings, "topP", json_real(sampling->top_p), given->top_p, sent);
    add_number(settings, "seed", json_integer(sampling->seed), given->seed, TRUE);
    add_number(settings, "numCtx", json_integer(sampling->num_ctx), given->num_ctx, sent);
    add_number(settings, "maxTokens", json_integer(sampling->max_tokens), given->max_tokens, sent);
    if (sent && sampling->extra) json_object_set(settings, "extra", sampling->extra);
    if (!given->api)
        json_array_append_new(child_of(settings, "defaults", json_array), json_string("api"));
}

static json_t *model_description(const Model *model)
{
    const Sampling *sampling = &model->sampling;
    json_t *description = json_pack(
        "{ss ss ss ss* ss* ss* si ss*}", "folder", model->folder, "model", sampling->model, "api",
        sampling->command ? "command"
        : sampling->api   ? sampling->api
                          : "ollama",
        "command", sampling->command, "think", sampling->command ? NULL : sampling->think, "system",
        sampling->system, "repair", model->rounds, "price", model->settings.price);
    add_sampling(description, sampling, &model->settings);
    return description;
}

static json_t *settings_of(const Orders *orders, const GPtrArray *samples)
{
    int iterations = 0;
    FOR_EACH (Stem, sample, samples) iterations = MAX(iterations, sample_iteration(sample) + 1);
    g_auto(Sampling) usual = { 0 };
    sampling_read(&usual, &orders->models.usual, OR_EXIT);
    const char *runs = orders->compiler.optimize;
    json_t *settings = json_pack("{si}", "iterations", iterations);
    add_sampling(settings, &usual, &orders->models.usual);
    json_object_update_new(
        settings,
        json_pack("{ss? so? sb sb si si si sb sb}", "imports", orders->compiler.imports, "optimize",
                  runs ? json_integer(g_ascii_strtoll(runs, NULL, 10)) : NULL, "viaIR",
                  g_strcmp0(orders->compiler.via_ir, "yes") == 0, "nativeSolc",
                  orders->compiler.native != NULL, "gasLimit", orders->gas_limit, "cpuLimit",
                  orders->limits.cpu_seconds, "memoryLimit", orders->limits.megabytes,
                  "repairAttacks", g_strcmp0(orders->repair_attacks, "yes") == 0, "hideTests",
                  g_strcmp0(orders->hide_tests, "yes") == 0));
    return settings;
}

/* Two folders of one name count as one set, which then has the versions of both. */
static json_t *sets_of(const GPtrArray *tasks)
{
    json_t *sets = json_object();
    FOR_EACH (Task, task, tasks) {
        const json_t *known = json_object_get(sets, task->set);
        const char *earlier = get_string(known, "version"), *own = task->set_version;
        if (known && (!own || g_str_has_suffix(earlier, own))) continue;
        g_autofree char *version =
            *earlier ? g_strjoin(" and ", earlier, own, NULL) : g_strdup(own);
        json_object_set_new(sets, task->set, json_pack("{ss?}", "version", version));
    }
    return sets;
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
    return json_pack("{si so so so so so sO}", "format", RECORD_FORMAT, "versions",
                     versions(&orders->compiler), "settings", settings_of(orders, samples),
                     "models", models, "sets", sets_of(tasks), "tasks", kept, "leftOut", left_out);
}
