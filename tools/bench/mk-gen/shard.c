#include "shard.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "stamps.h"

void shard_choose(Plan *plan, const char *shard)
{
    static Pattern form = { .source = "^(?:0|[1-9]\\d{0,5})/([1-9]\\d{0,5})\\z" };
    if (!shard) return;
    Match match;
    if (pattern_find(&form, shard, strlen(shard), 0, &match)) {
        plan->shard = (guint)g_ascii_strtoull(shard, NULL, 10);
        plan->shards = (guint)g_ascii_strtoull(shard + match.start[1], NULL, 10);
    }
    if (plan->shard >= plan->shards)
        fail_usage("SHARD=%s: write i/n, with i from 0 to n-1, such as 0/4", shard);
}

char *shard_signature(const Plan *plan)
{
    g_autoptr(GString) all = g_string_new(stamps_contents());
    g_string_append_printf(all, "%u shards", plan->shards);
    FOR_EACH_SAMPLE (sample, plan)
        g_string_append_printf(all, " %s/%s/%d", sample->model->folder,
                               get_string(sample->task, "name"), sample->iteration);
    return text_sha256(all->str);
}

/* Dealt like cards, so that each shard gets as much of every model and task. */
void shard_keep_own(Plan *plan)
{
    if (!plan->shards) return;
    Sample *samples = (Sample *)plan->samples->data;
    guint kept = 0;
    for (guint i = 0; i < plan->samples->len; i++)
        if (i % plan->shards == plan->shard)
            samples[kept++] = samples[i];
        else
            g_free(samples[i].stem);
    g_array_set_size(plan->samples, kept);
}

char *shard_path(const Plan *plan, const char *name)
{
    return plan->shards ? plan_path(plan, "shards/%u/%s", plan->shard, name)
                        : plan_path(plan, "%s", name);
}
