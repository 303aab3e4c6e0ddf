#include "grading.h"

#include "graders/solc.h"
#include "keys.h"
#include "receipts.h"
#include "steps.h"

static json_t *compiler_fact(const Compiler *compiler)
{
    g_autofree char *version = compiler_version(compiler, OR_EXIT);
    g_autofree char *native = compiler->native ? solc_native_path(compiler->native, OR_EXIT) : NULL;
    return json_pack("[ss?s?s?o?]", version, compiler->imports, compiler->optimize,
                     compiler->via_ir, native ? hash_of_tree(native) : NULL);
}

static void name_tests(Plan *plan, const Task *task, const char *suite)
{
    g_autofree char *variable = g_strconcat(suite, ".", task->name, NULL);
    const char *name = task_tests_name(task, suite);
    if (!g_str_has_suffix(name, ".js")) plan_define(plan, variable, name, NULL);
}

void grading_plan(Plan *plan, const GPtrArray *tasks)
{
    Orders orders = *plan->orders;
    g_autofree char *files = g_strdup_printf("$(results)/%s.tasks/$(task)", plan->place);
    g_autofree char *copy = g_strdup_printf("$(results)/%s" TASK_COPIES "/$(task)", plan->place);
    g_autofree char *testing =
        g_strdup_printf("--gas-limit=%d%s", orders.gas_limit,
                        *plan->place ? " $(if $(filter %/mutants,$(@D)),--bail --one-try)" : "");
    plan_define(plan, "files", files, NULL);
    /* One folder, under the names of the parts that a recipe reads. */
    plan_define(plan, "context", copy, NULL);
    plan_define(plan, "skeleton", "$(context)", NULL);
    plan_define(plan, "test", "$(context)/$(or $(test.$(task)),test.js)", NULL);
    plan_define(plan, "hidden", "$(context)/$(or $(hidden.$(task)),hidden.js)", NULL);
    plan_define(plan, "scene", "$(context)/scene.sol", NULL);
    FOR_EACH (Task, task, tasks) {
        name_tests(plan, task, "test");
        name_tests(plan, task, "hidden");
    }
    plan_define(plan, "twins", "", NULL);
    plan_define(plan, "testing", testing, json_integer(orders.gas_limit));
    plan_define_options(plan, "compiler", COMPILER_OPTIONS(&orders.compiler),
                        compiler_fact(&orders.compiler));
    plan_define_options(plan, "limits", LIMIT_OPTIONS(&orders.limits),
                        json_pack("[ii]", orders.limits.cpu_seconds, orders.limits.megabytes));
    FOR_EACH (Task, task, tasks) {
        Group *group =
            plan_group(plan, plan_list(plan, "tests", FOR_TASK, 0), NULL, task, ".tasks/");
        /* Solidity tests are loaded with one of these in the reply's place. */
        group_add_fact(group, "sources",
                       json_pack("[ss]", get_string(task->sha256, "reference"),
                                 get_string(task->sha256, "skeleton")));
        group_add(group, task->name);
    }
}

void grading_prepare(Plan *plan, const GPtrArray *tasks)
{
    g_autofree char *folder = plan_path(plan, "%s", plan->place);
    FOR_EACH (Task, task, tasks)
        if (!plan->orders->dry) task_write(task, folder, OR_EXIT);
    if (!plan->orders->goals) steps_run_all(plan, FOR_TASK);
}

char *grading_load_error(const Plan *plan, Stem *tests)
{
    static const char *const parts[] = { "visible test file", "hidden test file", "scene" };
    if (!tests->fresh) stem_inspect(plan, tests);
    if (!stem_is_done(tests)) return NULL;
    g_autofree char *stem = plan_path(plan, "%s", tests->name);
    for (StageName name = STAGE_VISIBLE_LOADING; name <= STAGE_SCENE_LOADING; name++) {
        json_auto_t *check = stage_read(stem, name, OR_EXIT);
        if (!get_boolean(check, "loads"))
            return g_strdup_printf("%s %s", parts[name - STAGE_VISIBLE_LOADING],
                                   get_string(check, "error"));
    }
    return NULL;
}

void grading_add_reference(Plan *plan, const Task *task, Purpose purpose)
{
    Group *group = plan_group(plan, plan_list(plan, "references", purpose, 0), NULL, task,
                              ".tasks/%s/", task->name);
    group_add_fact(group, "sources", json_string(get_string(task->sha256, "reference")));
    group_add(group, "reference");
}
