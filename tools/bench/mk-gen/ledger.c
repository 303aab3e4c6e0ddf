#include "ledger.h"

#include "base/files.h"
#include "base/text.h"
#include "graders/job.h"
#include "shard.h"
#include "stamps.h"

enum { MAX_FAILURES_SHOWN = 20 };

static json_t *versions(const Plan *plan)
{
    g_autofree char *solc = compiler_version(&plan->compiler, OR_EXIT);
    g_autofree char *slither = toolchain_pip_version("slither-analyzer", OR_EXIT);
    g_autofree char *hardhat = toolchain_npm_version("hardhat", OR_EXIT);
    g_autofree char *library =
        plan->compiler.imports ? toolchain_npm_version("@openzeppelin/contracts", OR_EXIT) : NULL;
    return json_pack("{ss ss ss ss ss*}", "solassay", SOLASSAY_VERSION, "solc", solc, "slither",
                     slither, "hardhat", hardhat, "openzeppelin", library);
}

static json_t *model_description(const Model *model)
{
    const Sampling *sampling = &model->sampling;
    return json_pack("{ss ss ss sf ss* ss* si}", "folder", model->folder, "model", sampling->model,
                     "api", sampling->api ? sampling->api : "ollama", "temperature",
                     sampling->temperature, "think", sampling->think, "system", sampling->system,
                     "repair", model->repair);
}

static json_t *description_of(const Plan *plan)
{
    json_t *models = json_object(), *tasks = json_object();
    for (guint i = 0; i < plan->models->len; i++) {
        const Model *model = plan->models->pdata[i];
        json_object_set_new(models, model->name, model_description(model));
    }
    FOR_EACH_ITEM (task, plan->tasks) {
        g_autofree char *prompt = plan->dry ? NULL : plan_prompt(plan, task);
        json_object_set_new(tasks, get_string(task, "name"),
                            json_pack("{sO sO ss*}", "set", json_object_get(task, "set"), "sha256",
                                      json_object_get(task, "sha256"), "prompt", prompt));
    }
    const Sampling *sampling = &request_sampling;
    json_t *settings =
        json_pack("{si sf si si si ss? sb si si si}", "iterations", plan->iterations, "temperature",
                  sampling->temperature, "seed", sampling->seed, "numCtx", sampling->num_ctx,
                  "maxTokens", sampling->max_tokens, "imports", plan->compiler.imports,
                  "nativeSolc", plan->compiler.native != NULL, "gasLimit", plan->gas_limit,
                  "cpuLimit", plan->limits.cpu_seconds, "memoryLimit", plan->limits.megabytes);
    return json_pack("{si so so so so sO}", "format", RECORD_FORMAT, "versions", versions(plan),
                     "settings", settings, "models", models, "tasks", tasks, "leftOut",
                     plan->left_out);
}

static void write_entry(const Plan *plan, const char *name, const char *text)
{
    g_autofree char *path = shard_path(plan, name);
    stamps_write(plan, path, text);
}

void ledger_write(const Plan *plan)
{
    g_autoptr(GString) verdicts = g_string_new(NULL);
    g_autoptr(GString) progress = g_string_new(NULL); /* a byte for each finished sample */
    FOR_EACH_SAMPLE (sample, plan) {
        g_string_append_printf(verdicts, "%s.json\n", sample->stem);
        if (sample_is_done(plan, sample)) g_string_append_c(progress, '.');
    }
    json_auto_t *description = description_of(plan);
    g_autofree char *description_text = json_text(description);
    write_entry(plan, "verdicts", verdicts->str);
    write_entry(plan, "progress", progress->str);
    write_entry(plan, "settings.json", description_text);
}

typedef struct {
    int done, pending, failed;
} Tally;

static Tally tally_model(const Plan *plan, const Model *model, GString *failures, int *shown)
{
    Tally tally = { 0 };
    FOR_EACH_SAMPLE (sample, plan) {
        if (sample->model != model) continue;
        g_autofree char *path = g_strconcat(sample->stem, ".failed", NULL), *cause = NULL;
        if (sample_is_done(plan, sample)) {
            tally.done++;
        } else if (!g_file_get_contents(path, &cause, NULL, NULL)) {
            tally.pending++;
        } else {
            tally.failed++;
            g_autofree char *line = text_printable(cause);
            if (++*shown <= MAX_FAILURES_SHOWN)
                g_string_append_printf(failures, "%s %s %d: %s\n", model->name,
                                       get_string(sample->task, "name"), sample->iteration, line);
        }
    }
    return tally;
}

char *ledger_status(const Plan *plan)
{
    GString *out = g_string_new(NULL);
    g_autoptr(GString) failures = g_string_new(NULL);
    Tally all = { 0 };
    int shown = 0;
    for (guint i = 0; i < plan->models->len; i++) {
        const Model *model = plan->models->pdata[i];
        Tally tally = tally_model(plan, model, failures, &shown);
        all = (Tally){ all.done + tally.done, all.pending + tally.pending,
                       all.failed + tally.failed };
        if (plan->models->len > 1)
            g_string_append_printf(out, "%s: %d done, %d pending, %d failed\n", model->name,
                                   tally.done, tally.pending, tally.failed);
    }
    g_string_append_printf(out, "%u samples: %d done, %d pending, %d failed\n%s",
                           plan->samples->len, all.done, all.pending, all.failed, failures->str);
    if (shown > MAX_FAILURES_SHOWN)
        g_string_append_printf(out, "and %d more: see the .failed files\n",
                               shown - MAX_FAILURES_SHOWN);
    return g_string_free(out, FALSE);
}

char *ledger_finished(const Plan *plan, const char *path)
{
    g_autoptr(GString) verdicts = g_string_new(NULL);
    guint missing = plan->samples->len;
    FOR_EACH_SAMPLE (sample, plan) {
        if (!sample_is_done(plan, sample)) continue;
        g_string_append_printf(verdicts, "%s.json\n", sample->stem);
        missing--;
    }
    write_text(path, verdicts->str, OR_EXIT);
    return g_strdup_printf(
        "%u of %u samples are missing%s\n", missing, plan->samples->len,
        missing ? "; these figures cover only the rest, and may favour quick ones" : "");
}
