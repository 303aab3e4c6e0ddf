#include "clean.h"

#include "base/files.h"
#include "base/pattern.h"
#include "makefile.h"
#include "models/finish.h"
#include "models/store.h"
#include "receipts.h"
#include "steps.h"

#include <glob.h>
#include <unistd.h>

/* The paths under the results that match a pattern, from there. */
static GPtrArray *find(const Plan *plan, const char *pattern)
{
    g_autofree char *whole = plan_path(plan, "%s", pattern);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    glob_t found = { 0 };
    glob(whole, GLOB_BRACE, NULL, &found);
    for (gsize i = 0; i < found.gl_pathc; i++)
        g_ptr_array_add(names, g_strdup(found.gl_pathv[i] + strlen(plan->orders->results) + 1));
    globfree(&found);
    return names;
}

static gboolean holds(const Plan *plan, const char *name, const char *suffix, const char *words)
{
    g_autofree char *path = plan_path(plan, "%s%s", name, suffix), *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) && strstr(text, words);
}

static gboolean has_receipt(const Plan *plan, const char *stem)
{
    g_autofree char *path = receipt_path(plan->orders->results, stem);
    return file_exists(path);
}

/* With the folders that this leaves empty. */
static void drop(const Plan *plan, const char *name)
{
    g_autofree char *path = plan_path(plan, "%s", name);
    remove_tree(path);
    for (char *slash; (slash = strrchr(path, '/')) > path + strlen(plan->orders->results);) {
        *slash = '\0';
        if (rmdir(path) != 0) break;
    }
}

static void drop_all(const Plan *plan, const char *pattern)
{
    g_autoptr(GPtrArray) names = find(plan, pattern);
    FOR_EACH (char, name, names) drop(plan, name);
}

static gboolean is_of_a_sample(const char *suffix)
{
    static Pattern round = { .source = "^\\.r\\d++" };
    g_autofree char *plain = pattern_replace(&round, suffix, "");
    for (const Stage *stage = STAGES; stage < STAGES + STAGE_COUNT; stage++)
        if (stage->purposes & (FOR_SAMPLE | FOR_ROUND) && g_str_equal(plain, stage->suffix))
            return TRUE;
    return g_str_equal(suffix, ".failed");
}

static void clean_samples(const Plan *plan)
{
    g_autoptr(GPtrArray) names = find(plan, "*/*/[0-9]*.*");
    g_autofree char *store = plan_path(plan, ".replies");
    const char *reply = STAGES[STAGE_GENERATION].suffix;
    json_auto_t *ours = json_object();
    FOR_EACH (char, name, names) {
        const char *suffix = strchr(strrchr(name, '/'), '.');
        g_autofree char *stem = g_strndup(name, (gsize)(suffix - name)),
                        *path = plan_path(plan, "%s", name);
        /* Asked once, before any of the stem's files has gone. */
        if (!json_object_get(ours, stem))
            json_object_set_nocheck(ours, stem,
                                    json_boolean(has_receipt(plan, stem) ||
                                                 holds(plan, stem, reply, "\"requestHash\":") ||
                                                 holds(plan, stem, ".failed", "ollama-gen: ")));
        if (!get_boolean(ours, stem) || !is_of_a_sample(suffix)) continue;
        if (g_str_has_suffix(suffix, reply)) store_salvage(store, path, OR_EXIT);
        drop(plan, name);
    }
}

static void clean_tasks(const Plan *plan)
{
    g_autoptr(GPtrArray) folders = find(plan, ".tasks/*");
    FOR_EACH (char, folder, folders) {
        if (!holds(plan, folder, "/task.json", "\"allow\":")) continue;
        g_autofree char *test =
            g_strconcat("extracted_tests", strchr(folder, '/'), ".{js,ts,t.sol}", NULL);
        drop_all(plan, test);
        drop(plan, folder);
    }
    drop_all(plan, TASK_COPIES);
}

static void clean_episodes(const Plan *plan)
{
    g_autoptr(GPtrArray) names = find(plan, "audit/*/*/*.json");
    FOR_EACH (char, name, names) {
        g_autofree char *stem = g_strndup(name, strlen(name) - strlen(".json"));
        if (has_receipt(plan, stem) || holds(plan, name, "", "\"partial_credits\":"))
            drop(plan, name);
    }
}

static void clean_summaries(const Plan *plan)
{
    if (has_receipt(plan, "") || holds(plan, "run.json", "", "\"solassay\":"))
        drop_all(plan, "{data,stats,run}.json");
    if (holds(plan, "partial.stats.json", "", "\"PerfectContract\":"))
        drop_all(plan, "partial.{data,stats}.json");
    if (holds(plan, "report.html", "", "<title>solassay"))
        drop_all(plan, "{report.html,summary.md,samples.csv}");
    if (holds(plan, "check.json", "", "\"candidates\":")) drop(plan, "check.json");
    g_autoptr(GPtrArray) plans = find(plan, "{,audit/,.check/}Makefile");
    FOR_EACH (char, name, plans) {
        g_autofree char *path = plan_path(plan, "%s", name);
        if (makefile_is_ours(path)) drop(plan, g_str_has_prefix(name, ".check") ? ".check" : name);
    }
}

void clean_results(const Orders *orders)
{
    if (!file_exists(orders->results)) return;
    Plan *plan = plan_new(orders, "bench", "");
    steps_begin(plan);
    drop_all(plan, "{,*/*/,audit/*/*/,extracted_tests/}.partial-??????");
    clean_samples(plan);
    clean_tasks(plan);
    clean_episodes(plan);
    clean_summaries(plan);
    /* The second row was kept by solassay 0.1. */
    drop_all(plan, ".run/{receipts,bench,audit,check,shards,slurm,systems,notes,hosts.mk,"
                   "finished,loading,makefiles,outages,repair,requests,tasks,tools,episodes,"
                   "progress,settings.json,verdicts}");
}

void withdraw_doubtful_replies(const Orders *orders)
{
    Plan *plan = plan_new(orders, "bench", "");
    g_autofree char *store = plan_path(plan, ".replies"),
                    *pattern = g_strconcat("*/*/[0-9]*", STAGES[STAGE_GENERATION].suffix, NULL);
    steps_begin(plan);
    g_autoptr(GPtrArray) copies = find(plan, pattern);
    FOR_EACH (char, name, copies) {
        g_autofree char *path = plan_path(plan, "%s", name);
        json_auto_t *record = record_read(path, "a reply", "requestHash", NULL);
        if (record && doubt_about(record) && store_salvage(store, path, OR_EXIT)) unlink(path);
    }
    printf("%d replies were moved to %s/withdrawn, and the next run asks for them again.\n",
           store_withdraw_doubtful(store, OR_EXIT), store);
}
