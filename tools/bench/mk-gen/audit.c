#include "audit.h"

#include "base/files.h"
#include "base/home.h"
#include "base/pattern.h"
#include "base/process.h"
#include "base/text.h"
#include "keys.h"
#include "makefile.h"
#include "samples.h"
#include "steps.h"
#include "tasks/dataset.h"
#include "words.h"

/* options, which ends in NULL, are audit-task's. */
static GStrv tasks_listed(char *const *options)
{
    g_autofree char *program = home_program("audit-task");
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, program, "--list", NULL);
    g_strv_builder_addv(words, (const char **)options);
    g_auto(GStrv) command = g_strv_builder_end(words);
    g_autofree char *listing = process_output((const char *const *)command, OR_EXIT);
    return text_words(listing);
}

static char *folder_of(const char *path, const char *name)
{
    return g_build_filename(path, is_audit_task(path) ? NULL : name, NULL);
}

/* All that a reward in the report mode depends on: the task, and what runs its exploits. */
static json_t *sources_of(const char *folder)
{
    g_autofree char *kinds = home_path("tools/audit/kinds.json");
    return json_pack("[oooooo]", hash_of_tree(folder), hash_of_tree(kinds),
                     hash_of_tool("audit-try"), hash_of_tool("audit-grade"),
                     hash_of_tool("sol-compile"), hash_of_tool("sol-test"));
}

/* The same in the other modes, for one task or many. */
static json_t *code_sources_of(const char *folder)
{
    g_autofree char *helpers = g_build_filename(folder, "..", "helpers", NULL);
    g_autofree char *prove = home_path("tools/audit/prove.md"),
                    *write = home_path("tools/audit/write.md");
    json_auto_t *all = json_pack("[oooo]", hash_of_tree(folder), hash_of_tree(helpers),
                                 hash_of_tree(prove), hash_of_tree(write));
    const char *const tools[] = { "audit-grade", "sol-attack", "sol-compile", "sol-extract",
                                  "sol-grade",   "sol-mutate", "sol-slither", "sol-test" };
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++)
        json_array_append_new(all, hash_of_tool(tools[i]));
    g_autofree char *hash = json_sha256(all);
    return json_string(hash);
}

static void define_word(Plan *plan, const char *name, const char *option, const char *value,
                        json_t *fact)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autofree char *word = g_strconcat(option, value, NULL);
    if (value) g_strv_builder_add(words, word);
    g_autofree char *text = words_for_make(words, " ");
    plan_define(plan, name, text, fact);
}

/* Takes sources. */
static void add_proof(Plan *plan, const char *name, const char *folder, json_t *sources)
{
    const char *variants = plan->orders->variants;
    g_autofree char *variable = g_strconcat("folder.", name, NULL);
    define_word(plan, "variants", "--variants=", variants, json_string(variants));
    plan_define(plan, "audit_task", "$(folder.$(task))", NULL);
    define_word(plan, variable, "", folder, NULL);
    Group *group = plan_group(plan, plan_list(plan, "proofs", FOR_AUDIT_TASK, 0), NULL, NULL,
                              "proofs/%s/", name);
    group_add_fact(group, "sources", sources);
    group_add(group, "proof");
}

void audit_plan_proofs(Plan *plan, const char *path, char *const *wanted, json_t *found)
{
    g_auto(GStrv) names = tasks_listed((char *[]){ (char *)"--dataset", (char *)path, NULL });
    for (char **name = names; *name; name++) {
        if (*wanted && !g_strv_contains((const char **)wanted, *name)) continue;
        if (json_object_get(found, *name)) fail("%s: a second audit task is named %s", path, *name);
        g_autofree char *folder = folder_of(path, *name);
        json_object_set(found, *name, json_true());
        add_proof(plan, *name, folder, sources_of(folder));
    }
}

void audit_plan_flaws(Plan *plan, const Task *task)
{
    g_autofree char *flaws = task->folder ? g_build_filename(task->folder, "flaws", NULL) : NULL;
    g_autoptr(GPtrArray) folders = flaws ? list_folder(flaws, "", OR_EXIT) : NULL;
    if (folders && folders->len)
        add_proof(plan, task->name, task->folder, code_sources_of(task->folder));
}

/* As keys, each once. */
static json_t *seeds_in(const char *list, gboolean is_report)
{
    static Pattern form = { .source = "^(?:listed|0|[1-9]\\d{0,17})\\z" };
    g_auto(GStrv) words = text_words(list ? list : is_report ? "listed 1 2 3" : "1 2 3");
    json_t *seeds = json_object();
    for (char **word = words; *word; word++) {
        if (!pattern_test(&form, *word))
            fail_usage("SEEDS: '%s' is neither a whole number nor `listed`", *word);
        if (!is_report && g_str_equal(*word, "listed"))
            fail_usage("SEEDS: only the report mode has tasks as listed");
        json_object_set(seeds, *word, json_true());
    }
    if (!*words) fail_usage("SEEDS is empty");
    return seeds;
}

/* Which of audit-task's options choose the tasks. Tasks that are named need not be in the test
 * split. */
static GStrv choosing(const Orders *orders, const char *path, gboolean is_report)
{
    const char *const options[] = { "--dataset=", "--mode=", "--split=" };
    const char *const values[] = { path, is_report ? NULL : orders->mode,
                                   orders->split || is_report || orders->task_list ? orders->split
                                                                                   : "test" };
    GPtrArray *words = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++)
        if (values[i]) g_ptr_array_add(words, g_strconcat(options[i], values[i], NULL));
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

/* path is NULL for the tasks that are shipped. An episode's file is SEED.json, or in the later
 * modes MODE-SEED.json. */
static void plan_episodes(Plan *plan, const char *path)
{
    const Orders *orders = plan->orders;
    gboolean is_report = !orders->mode || g_str_equal(orders->mode, "report");
    g_auto(GStrv) wanted = text_words(orders->task_list ? orders->task_list : "");
    g_auto(GStrv) options = choosing(orders, path, is_report), names = tasks_listed(options);
    json_auto_t *seeds = seeds_in(orders->seeds, is_report);
    for (char **name = wanted; *name; name++)
        if (!g_strv_contains((const char **)names, *name))
            fail("TASKS: DATASET has no task named %s for this MODE and SPLIT", *name);
    if (!*names)
        fail("DATASET has no task for this MODE in the split %s; see SPLIT",
             orders->split ? orders->split : "test");
    g_autofree char *all =
        path ? g_strdup(path) : home_path(is_report ? "datasets/audit" : "datasets");
    g_autofree char *prefix = is_report ? g_strdup("") : g_strconcat(orders->mode, "-", NULL);
    json_auto_t *shared = is_report ? NULL : code_sources_of(all);
    define_word(plan, "dataset", "--dataset=", path, NULL);
    define_word(plan, "mode", "--mode=", is_report ? NULL : orders->mode, NULL);
    define_word(plan, "reward", "--prose-credit=", orders->prose_credit,
                json_string(orders->prose_credit));
    plan_define(plan, "episode",
                "$(dataset) $(mode) --task=$(task) $(addprefix --seed=,$(filter-out "
                "listed,$(lastword $(subst -, ,$(*F)))))",
                NULL);
    FOR_EACH (Model, model, orders->models.all)
        for (char **name = names; *name; name++) {
            if (*wanted && !g_strv_contains((const char **)wanted, *name)) continue;
            const List *list = model_is_reference(model)
                                   ? plan_list(plan, "right_audits", FOR_RIGHT_AUDIT, 0)
                                   : plan_list(plan, "episodes", FOR_EPISODE, 0);
            g_autofree char *folder = folder_of(all, *name);
            Group *group = plan_group(plan, list, model, NULL, "%s/%s/", model->folder, *name);
            group_add_fact(group, "sources", shared ? json_incref(shared) : sources_of(folder));
            FOR_EACH_MEMBER (seed, present, seeds) {
                g_autofree char *file = g_strconcat(prefix, seed, NULL);
                group_add(group, file);
            }
        }
}

static int print_table(const Plan *plan)
{
    g_autoptr(GPtrArray) episodes = plan_stems(plan, FOR_EPISODE | FOR_RIGHT_AUDIT, NULL);
    g_autofree char *all = g_build_filename(plan->own, "episodes", NULL);
    Output output = output_open(all, OR_EXIT);
    FOR_EACH (Stem, episode, episodes) {
        g_autofree char *path =
            plan_path(plan, "%s%s", episode->name, STAGES[STAGE_EPISODE].suffix);
        g_autoptr(GString) line = read_bytes(path, OR_EXIT);
        fputs(line->str, output.stream);
    }
    output_close(&output, OR_EXIT);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "--audits", all, NULL);
    return steps_run_tool(plan, "stats", arguments);
}

int audit_run(Orders *orders)
{
    g_auto(GStrv) paths = orders->datasets ? orders_dataset_paths(orders) : g_new0(char *, 2);
    if (paths[1]) fail_usage("DATASET: an audit takes one folder of tasks");
    /* The benchmark's defaults, not audit-agent's. */
    ModelSettings *usual = &orders->models.usual;
    if (!usual->num_ctx) usual->num_ctx = g_strdup("8192");
    if (!usual->max_tokens) usual->max_tokens = g_strdup("4096");
    samples_name_models(orders, &orders->models);
    models_warn_of_strays(&orders->models, orders->model_list);
    Plan *plan = plan_new(orders, "audit", "audit/");
    plan_episodes(plan, paths[0]);

    steps_begin(plan);
    makefile_publish(plan);
    gboolean played = TRUE;
    FOR_EACH (Model, model, orders->models.all) {
        g_autoptr(GPtrArray) turn = plan_stems(plan, FOR_EPISODE | FOR_RIGHT_AUDIT, model);
        played &= steps_run(plan, turn);
    }
    return !played ? EXIT_FAILURE : orders->dry ? 0 : print_table(plan);
}
