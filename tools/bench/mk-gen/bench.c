#include "bench.h"

#include "base/files.h"
#include "base/text.h"
#include "description.h"
#include "grading.h"
#include "import.h"
#include "keys.h"
#include "makefile.h"
#include "receipts.h"
#include "samples.h"
#include "servers.h"
#include "steps.h"
#include "turn.h"

static void define_variables(Plan *plan)
{
    gboolean attacks = g_strcmp0(plan->orders->repair_attacks, "yes") == 0;
    plan_define(plan, "show_attack", attacks ? "--attack" : "", json_boolean(attacks));
    plan_define(plan, "price", "", NULL);
    plan_define(plan, "iteration", "$(notdir $*)", NULL);
    plan_define(plan, "prompt", "$(files)/prompt.md", NULL);
    plan_define(plan, "rules", "$(files)/task.json", NULL);
    plan_define(plan, "reference", "$(files)/reference.hardhat.json", NULL);
    plan_define(plan, "progress",
                "--progress=$(own)/progress --total=$(or $(file <$(own)/total),0)", NULL);
    plan_define(plan, "twins", "--twins=$(own)/twins/$(task)$(suffix $(basename $@))", NULL);
    char *draws = plan->orders->draws;
    plan_define_options(plan, "draws",
                        (GOptionEntry[]){ TEXT_OPTION("k", &draws, NULL, NULL), { 0 } },
                        json_pack("s?", draws));
    plan_define(plan, "verdicts", "$(own)/verdicts", NULL);
    plan_define(plan, "description", "$(own)/description.json", NULL);
}

/* A verdict measures its gas against the reference's. */
static void plan_references(Plan *plan, const GPtrArray *tasks)
{
    g_autoptr(GHashTable) judged = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) samples = plan_stems(plan, FOR_SAMPLE, NULL);
    FOR_EACH (Stem, sample, samples)
        if (!sample->goals || sample->goals[sample->group->list->rules->len - 1])
            g_hash_table_add(judged, (gpointer)sample->group->task);
    FOR_EACH (Task, task, tasks)
        if (g_hash_table_contains(judged, task)) grading_add_reference(plan, task, FOR_REFERENCE);
}

Bench bench_plan(Orders *orders, GPtrArray *tasks)
{
    Bench bench = { plan_new(orders, "bench", ""), tasks, json_object(), NULL };
    grading_plan(bench.plan, tasks);
    define_variables(bench.plan);
    if (orders->goals)
        samples_plan_goals(bench.plan, &orders->models, tasks);
    else if (orders->import)
        bench.imported = import_plan(bench.plan, &orders->models, tasks);
    else
        samples_plan_matrix(bench.plan, &orders->models, tasks);
    models_warn_of_strays(&orders->models, orders->model_list);
    plan_references(bench.plan, tasks);
    if (!orders->goals) plan_list(bench.plan, "summaries", FOR_STUDY, 0);
    return bench;
}

void bench_leave_out(Bench *bench)
{
    g_autoptr(GPtrArray) all_tests = plan_stems(bench->plan, FOR_TASK, NULL);
    FOR_EACH (Stem, tests, all_tests) {
        const Task *task = tests->group->task;
        g_autofree char *reason =
            bench->plan->orders->goals ? NULL : grading_load_error(bench->plan, tests);
        if (!reason) continue;
        warning("%s: left out: its %.400s", task->name, reason);
        json_object_set_new(bench->left_out, task->name, json_string(reason));
        FOR_EACH (Group, group, bench->plan->groups)
            if (group->task == task) g_ptr_array_set_size(group->stems, 0);
    }
    if (json_object_size(bench->left_out) == bench->tasks->len) fail("DATASET: no task is left");
}

/* Dealt like cards, so that the shares differ by one sample at most. */
GPtrArray *bench_samples(const Bench *bench)
{
    const Orders *orders = bench->plan->orders;
    g_autoptr(GPtrArray) all = plan_stems(bench->plan, FOR_SAMPLE, NULL);
    GPtrArray *own = g_ptr_array_new();
    FOR_EACH (Stem, sample, all)
        if (!orders->shards || sample_index % orders->shards == orders->shard)
            g_ptr_array_add(own, sample);
    return own;
}

char *bench_signature(const Bench *bench)
{
    g_autoptr(GString) all = g_string_new(NULL);
    g_string_printf(all, "%u shards", bench->plan->orders->shards);
    FOR_EACH (Group, group, bench->plan->groups) {
        g_autofree char *keys = g_strjoinv(" ", (char **)keys_of(bench->plan, group));
        g_string_append_printf(all, "\n%s %u %s", group->prefix, group->stems->len, keys);
    }
    return text_sha256(all->str);
}

void bench_install(Bench *bench)
{
    steps_begin(bench->plan);
    if (bench->imported && !bench->plan->orders->dry) import_store(bench->plan, bench->imported);
    makefile_publish(bench->plan);
}

/* Equal sources share their grades within one call only, as the next may have other settings. */
static void forget_twins(const Plan *plan)
{
    g_autofree char *folder = g_build_filename(plan->own, "twins", NULL);
    remove_tree(folder);
}

static void prepare(gpointer data)
{
    Bench *bench = data;
    forget_twins(bench->plan);
    grading_prepare(bench->plan, bench->tasks);
    bench_leave_out(bench);
    makefile_publish(bench->plan);
    if (bench->plan->orders->shards) steps_run_all(bench->plan, FOR_REFERENCE);
}

static void keep(const Plan *plan, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(plan->own, name, NULL);
    write_if_changed(path, text, OR_EXIT);
}

/* The progress lines count a byte for each finished sample. */
static void start_counting(const Plan *plan, const GPtrArray *samples)
{
    g_autofree char *done = g_strnfill(samples->len - steps_pending(plan, samples), '.');
    g_autofree char *total = g_strdup_printf("%u", plan->orders->goals ? 0 : samples->len);
    keep(plan, "progress", done);
    keep(plan, "total", total);
}

/* One model at a time, so that a server loads each once. */
static gboolean run_samples(Plan *plan, const GPtrArray *samples, json_t *set_aside)
{
    gboolean served = servers_check(plan, samples), made = served;
    if (!served && !make_has_flag('k')) return FALSE;
    steps_run_all(plan, FOR_REFERENCE);
    FOR_EACH (Model, model, plan->orders->models.all) {
        g_autoptr(GPtrArray) turn = g_ptr_array_new();
        FOR_EACH (Stem, sample, samples)
            if (sample->group->model == model) g_ptr_array_add(turn, sample);
        /* Samples whose replies are stored go on without their server. */
        if (!served && !servers_check(plan, turn)) servers_drop_unanswered(plan, turn);
        made &= turn_run(plan, turn, set_aside);
        if (!made && !make_has_flag('k')) break;
    }
    return made;
}

static int sum_up(const Bench *bench, const GPtrArray *samples, json_t *set_aside)
{
    Plan *plan = bench->plan;
    g_autoptr(GString) verdicts = g_string_new(NULL);
    g_autoptr(GString) hashes = g_string_new(NULL);
    FOR_EACH (Stem, sample, samples) {
        if (json_object_get(set_aside, sample->name)) continue;
        g_string_append_printf(verdicts, "%s/%s.json\n", plan->orders->results, sample->name);
        g_string_append(hashes, sample->hash ? sample->hash : "-");
    }
    json_t *description = description_of(plan->orders, bench->tasks, bench->left_out, samples);
    json_object_set(description, "setAside", set_aside);
    g_autofree char *text = json_text(description);
    keep(plan, "verdicts", verdicts->str);
    keep(plan, "description.json", text);
    Group *group =
        plan_group(plan, plan_list(plan, "summaries", FOR_STUDY, 0), NULL, NULL, "%s", "");
    group_add_fact(group, "verdicts", json_string(hashes->str));
    group_add_fact(group, "description", description);
    Stem *summaries = group_add(group, "");
    stem_inspect(plan, summaries);
    gboolean news = !summaries->hash && !plan->orders->no_table && !plan->orders->dry;
    steps_run_all(plan, FOR_STUDY);
    if (!news) return 0;
    g_autofree char *data = plan_path(plan, "data.json");
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "--table", "--no-warnings", data, NULL);
    putchar('\n');
    return steps_run_tool(plan, "stats", arguments);
}

int bench_run(Bench *bench)
{
    Plan *plan = bench->plan;
    g_autofree char *signature = plan->orders->shards ? bench_signature(bench) : NULL;
    if (signature)
        steps_begin_shard(plan, signature, prepare, bench);
    else
        steps_begin(plan);
    if (bench->imported && !plan->orders->dry) import_store(plan, bench->imported);
    prepare(bench);

    g_autoptr(GPtrArray) samples = bench_samples(bench);
    start_counting(plan, samples);
    json_auto_t *set_aside = json_object();
    gboolean made = run_samples(plan, samples, set_aside);
    forget_twins(plan);
    if (!made) return EXIT_FAILURE;
    int status =
        plan->orders->goals || plan->orders->shards ? 0 : sum_up(bench, samples, set_aside);
    FOR_EACH_MEMBER (name, cause, set_aside)
        warning("%s: set aside, and in no figure, as it failed twice: %s", name,
                json_string_value(cause));
    return status;
}
