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
#include "words.h"

static gboolean is_audit_task(const char *folder)
{
    g_autofree char *facts = g_build_filename(folder, "task.json", NULL);
    return file_exists(facts);
}

gboolean is_audit_dataset(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) return FALSE;
    g_autoptr(GPtrArray) entries = list_folder(path, "", OR_EXIT);
    FOR_EACH (char, entry, entries)
        if (is_audit_task(entry)) return TRUE;
    return is_audit_task(path);
}

/* Their folders, by their names. */
static json_t *tasks_at(const char *path, char *const *wanted)
{
    g_autofree char *program = home_program("audit-task");
    g_autofree char *listing =
        process_output((const char *[]){ program, "--list", "--dataset", path, NULL }, OR_EXIT);
    g_auto(GStrv) names = text_words(listing);
    json_t *folders = json_object();
    for (char **name = names; *name; name++) {
        g_autofree char *folder = g_build_filename(path, is_audit_task(path) ? NULL : *name, NULL);
        if (!*wanted || g_strv_contains((const char **)wanted, *name))
            json_object_set_new(folders, *name, json_string_nocheck(folder));
    }
    return folders;
}

/* All that a reward depends on: the task, and what runs its exploits. */
static json_t *sources_of(const char *folder)
{
    g_autofree char *kinds = home_path("tools/audit/kinds.json");
    return json_pack("[oooooo]", hash_of_tree(folder), hash_of_tree(kinds),
                     hash_of_tool("audit-try"), hash_of_tool("audit-grade"),
                     hash_of_tool("sol-compile"), hash_of_tool("sol-test"));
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

void audit_plan_proofs(Plan *plan, const char *path, char *const *wanted, json_t *found)
{
    const char *variants = plan->orders->variants;
    define_word(plan, "variants", "--variants=", variants, json_string(variants));
    plan_define(plan, "audit_task", "$(folder.$(task))", NULL);
    json_auto_t *folders = tasks_at(path, wanted);
    FOR_EACH_MEMBER (name, folder, folders) {
        if (json_object_get(found, name)) fail("%s: a second audit task is named %s", path, name);
        json_object_set(found, name, folder);
        g_autofree char *variable = g_strconcat("folder.", name, NULL);
        define_word(plan, variable, "", json_string_value(folder), NULL);
        Group *group = plan_group(plan, plan_list(plan, "proofs", FOR_AUDIT_TASK, 0), NULL, NULL,
                                  "proofs/%s/", name);
        group_add_fact(group, "sources", sources_of(json_string_value(folder)));
        group_add(group, "proof");
    }
}

/* As keys, each once. */
static json_t *seeds_in(const char *list)
{
    static Pattern form = { .source = "^(?:listed|0|[1-9]\\d{0,17})\\z" };
    g_auto(GStrv) words = text_words(list ? list : "listed 1 2 3");
    json_t *seeds = json_object();
    for (char **word = words; *word; word++) {
        if (!pattern_test(&form, *word))
            fail_usage("SEEDS: '%s' is neither a whole number nor `listed`", *word);
        json_object_set(seeds, *word, json_true());
    }
    if (!*words) fail_usage("SEEDS is empty");
    return seeds;
}

static void plan_episodes(Plan *plan, const char *path)
{
    const Orders *orders = plan->orders;
    g_auto(GStrv) wanted = text_words(orders->task_list ? orders->task_list : "");
    json_auto_t *folders = tasks_at(path, wanted);
    json_auto_t *seeds = seeds_in(orders->seeds);
    for (char **name = wanted; *name; name++)
        if (!json_object_get(folders, *name)) fail("TASKS: DATASET has no task named %s", *name);
    define_word(plan, "dataset", "--dataset=", path, NULL);
    define_word(plan, "reward", "--prose-credit=", orders->prose_credit,
                json_string(orders->prose_credit));
    plan_define(plan, "episode",
                "$(dataset) --task=$(task) $(addprefix --seed=,$(filter-out listed,$(*F)))", NULL);
    FOR_EACH (Model, model, orders->models.all)
        FOR_EACH_MEMBER (name, folder, folders) {
            const List *list = model_is_reference(model)
                                   ? plan_list(plan, "right_audits", FOR_RIGHT_AUDIT, 0)
                                   : plan_list(plan, "episodes", FOR_EPISODE, 0);
            Group *group = plan_group(plan, list, model, NULL, "%s/%s/", model->folder, name);
            group_add_fact(group, "sources", sources_of(json_string_value(folder)));
            FOR_EACH_MEMBER (seed, present, seeds) group_add(group, seed);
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
    g_auto(GStrv) paths = orders_dataset_paths(orders);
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
