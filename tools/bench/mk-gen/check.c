#include "check.h"

#include "../lib/candidates.h"
#include "audit.h"
#include "base/files.h"
#include "base/text.h"
#include "grading.h"
#include "makefile.h"
#include "receipts.h"
#include "steps.h"
#include "tasks/dataset.h"

static gboolean with_mutants(const Orders *orders)
{
    return g_strcmp0(orders->mutants, "no") != 0;
}

/* Writes sources, a map of file names to text, and plans their grading. */
static void add_contracts(Plan *plan, const Task *task, const char *kind, const json_t *sources)
{
    g_autofree char *folder = plan_path(plan, "%s.tasks/%s/%s", plan->place, task->name, kind);
    if (!plan->orders->dry) write_folder(folder, ".sol", sources, OR_EXIT);
    FOR_EACH_MEMBER (file, source, sources) {
        gboolean right = g_str_equal(kind, "candidates") && g_str_has_prefix(file, "right-");
        const List *list =
            plan_list(plan, right ? "right_answers" : kind,
                      right || g_str_equal(kind, "doors") ? FOR_RIGHT_ANSWER : FOR_CANDIDATE, 0);
        Group *group = plan_group(plan, list, NULL, task, ".tasks/%s/%s/", task->name, kind);
        g_autofree char *hash = json_sha256(source),
                        *name = g_strndup(file, strlen(file) - strlen(".sol"));
        group_add_fact(group, "sources", json_string(hash));
        group_add(group, name);
    }
}

static void add_mutants(Plan *plan, const Stem *reference)
{
    g_autofree char *stem = plan_path(plan, "%s", reference->name);
    json_auto_t *listing = stage_read(stem, STAGE_MUTANTS, OR_EXIT);
    json_auto_t *sources = json_object();
    FOR_EACH_ITEM (mutant, json_object_get(listing, "mutants")) {
        g_autofree char *file = g_strconcat(get_string(mutant, "id"), ".sol", NULL);
        json_object_set(sources, file, json_object_get(mutant, "source"));
    }
    const Task *task = reference->group->task;
    add_contracts(plan, task, "mutants", sources);
    g_autoptr(GPtrArray) doors = candidate_doors(task, listing, plan->orders->encoding, OR_EXIT);
    json_auto_t *with_doors = candidate_sources(doors);
    add_contracts(plan, task, "doors", with_doors);
}

/* Each step knows its files only when the one before has made them. */
static void try_contracts(Plan *plan, const GPtrArray *tasks)
{
    grading_plan(plan, tasks);
    grading_prepare(plan, tasks);
    g_autoptr(GPtrArray) all_tests = plan_stems(plan, FOR_TASK, NULL);
    FOR_EACH (Stem, tests, all_tests) {
        const Task *task = tests->group->task;
        g_autofree char *problem = grading_load_error(plan, tests);
        if (problem) continue;
        g_autoptr(GPtrArray) candidates = candidates_of(task, plan->orders->encoding, OR_EXIT);
        json_auto_t *sources = candidate_sources(candidates);
        add_contracts(plan, task, "candidates", sources);
        if (with_mutants(plan->orders)) grading_add_reference(plan, task, FOR_MUTATION);
    }
    steps_run_all(plan, FOR_MUTATION);
    g_autoptr(GPtrArray) references = plan_stems(plan, FOR_MUTATION, NULL);
    FOR_EACH (Stem, reference, references)
        if (stem_is_done(reference)) add_mutants(plan, reference);
    makefile_publish(plan);
    steps_run_all(plan, FOR_CANDIDATE | FOR_RIGHT_ANSWER);
}

static int judge(const Plan *plan, char *const *paths, const char *names)
{
    const Orders *orders = plan->orders;
    g_autofree char *folder = plan_path(plan, "%s", plan->place),
                    *report = plan_path(plan, "check.json");
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "-d", folder, "-o", report, "--tasks", names, "--encoding",
                            orders->encoding ? orders->encoding : "UTF-8",
                            with_mutants(orders) ? NULL : "--no-mutants", NULL);
    g_strv_builder_add(arguments, "--");
    g_strv_builder_addv(arguments, (const char **)paths);
    return steps_run_tool(plan, "dataset-check", arguments);
}

static void prove(Plan *plan)
{
    g_autoptr(GPtrArray) proofs = plan_stems(plan, FOR_AUDIT_TASK, NULL);
    steps_run_all(plan, FOR_AUDIT_TASK);
    FOR_EACH (Stem, proof, proofs) {
        g_autofree char *stem = plan_path(plan, "%s", proof->name);
        json_auto_t *report = stem_is_done(proof) ? stage_read(stem, STAGE_PROOF, OR_EXIT) : NULL;
        if (report) fputs(json_string_value(report), stdout);
    }
}

int check_run(Orders *orders)
{
    Plan *plan = plan_new(orders, "check", ".check/");
    g_auto(GStrv) all = orders_dataset_paths(orders);
    g_auto(GStrv) wanted = text_words(orders->task_list ? orders->task_list : "");
    g_autoptr(GStrvBuilder) others = g_strv_builder_new();
    json_auto_t *audit_tasks = json_object();
    for (char **path = all; *path; path++)
        if (is_audit_dataset(*path))
            audit_plan_proofs(plan, *path, wanted, audit_tasks);
        else
            g_strv_builder_add(others, *path);
    g_auto(GStrv) paths = g_strv_builder_end(others);
    g_autoptr(GString) names = g_string_new(NULL);
    for (char **name = wanted; *name; name++)
        if (!json_object_get(audit_tasks, *name)) g_string_append_printf(names, " %s", *name);
    static GPtrArray *tasks;
    if (!*wanted || names->len)
        tasks =
            dataset_read(paths, &(DatasetOptions){ names->str, orders->encoding, FALSE }, OR_EXIT);

    for (guint i = 0; tasks && i < tasks->len; i++) audit_plan_flaws(plan, tasks->pdata[i]);

    steps_begin(plan);
    int status = 0;
    if (tasks && tasks->len) {
        try_contracts(plan, tasks);
        status = judge(plan, paths, names->str);
    } else {
        makefile_publish(plan);
    }
    prove(plan);
    return status;
}
