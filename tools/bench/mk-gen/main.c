/* mk-gen: models, tasks and iterations in; the Makefile of their samples out. */
#include "base/cli.h"
#include "base/files.h"
#include "graders/job.h"
#include "import.h"
#include "ledger.h"
#include "loading.h"
#include "makefile.h"
#include "shard.h"
#include "stamps.h"
#include "tasks/dataset.h"

static json_t *read_tasks(const char *path)
{
    json_auto_t *listing = record_read(path, "the output of dataset-split", "tasks", OR_EXIT);
    FOR_EACH_ITEM (task, json_object_get(listing, "tasks"))
        if (!task_name_is_safe(get_string(task, "name")))
            fail("%s: the name '%s' is unsafe", input_name(path), get_string(task, "name"));
    return json_incref(json_object_get(listing, "tasks"));
}

int main(int argc, char **argv)
{
    static Plan plan = { .iterations = 1,
                         .gas_limit = DEFAULT_GAS_LIMIT,
                         .limits = DEFAULT_LIMITS };
    g_autofree char *models = NULL, *import = NULL, *finished = NULL, *shard = NULL;
    g_auto(GStrv) goals = NULL;
    gboolean status = FALSE, install = FALSE, some_tasks = FALSE, signature = FALSE;
    const GOptionEntry options[] = {
        { "models", 'm', 0, G_OPTION_ARG_FILENAME, &models, "The models to run", "NAMES" },
        { "iterations", 0, 0, G_OPTION_ARG_INT, &plan.iterations, "Samples of each task (1)", "N" },
        { "goal", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &goals,
          "Plan this file of the results, not the matrix", "PATH" },
        { "import", 0, 0, G_OPTION_ARG_FILENAME, &import,
          "Store and plan these replies, not the matrix", "FILE" },
        { "some-tasks", 0, 0, G_OPTION_ARG_NONE, &some_tasks, "Pass over replies to other tasks",
          NULL },
        { "finished", 0, 0, G_OPTION_ARG_FILENAME, &finished,
          "List the finished verdicts here, and count the rest", "FILE" },
        { "shard", 0, 0, G_OPTION_ARG_FILENAME, &shard, "Plan this share of the samples", "I/N" },
        { "signature", 0, 0, G_OPTION_ARG_NONE, &signature,
          "Print a hash that the shards of one run have in common", NULL },
        { "results", 0, 0, G_OPTION_ARG_FILENAME, &plan.results, "Their folder (results)", "DIR" },
        { "gas-limit", 0, 0, G_OPTION_ARG_INT, &plan.gas_limit, "As sol-test is given it", "GAS" },
        { "install", 0, 0, G_OPTION_ARG_NONE, &install,
          "Update the stamps, save the Makefile and print its path", NULL },
        { "dry-run", 0, 0, G_OPTION_ARG_NONE, &plan.dry, "With --install, leave the stamps", NULL },
        { "status", 0, 0, G_OPTION_ARG_NONE, &status, "Count done, pending and failed", NULL },
        { 0 },
    };
    Cli cli =
        cli_parse(argc, argv,
                  &(Usage){ "--models NAMES [TASKS.json]",
                            "Generate the Makefile of a run.",
                            1,
                            options,
                            { MODEL_OPTIONS, SAMPLING_OPTIONS, COMPILER_OPTIONS(&plan.compiler),
                              LIMIT_OPTIONS(&plan.limits) } });
    if (!models && !goals && !import)
        fail_usage("--models, --goal or --import is required; see --help");
    if (!plan.results) plan.results = g_strdup("results");
    plan.dry |= status || finished || signature || !install;
    shard_choose(&plan, shard);
    plan_check_results(&plan);
    compiler_check(&plan.compiler, OR_EXIT);

    plan.tasks = read_tasks(cli.input);
    plan.left_out = json_object();
    plan.models = g_ptr_array_new();
    plan.samples = g_array_new(FALSE, FALSE, sizeof(Sample));

    /* With checks of loading still to make, the Makefile holds only those; make then starts over.
     */
    g_autofree char *makefile = goals ? NULL : loading_sort_out(&plan);
    if (!makefile) {
        if (goals)
            plan_goals(&plan, goals);
        else if (import)
            import_plan(&plan, import, some_tasks);
        else
            plan_matrix(&plan, models);
        stamps_update(&plan);
        if (signature) {
            g_autofree char *hash = shard_signature(&plan);
            write_text(cli.output, hash, OR_EXIT);
            return 0;
        }
        shard_keep_own(&plan);
        if (!goals && !status) ledger_write(&plan);
        makefile = status     ? ledger_status(&plan)
                   : finished ? ledger_finished(&plan, finished)
                              : makefile_of(&plan);
    }

    g_autofree char *path = install && !status ? makefile_install(&plan, makefile) : NULL;
    write_text(cli.output, path ? path : makefile, OR_EXIT);
    return 0;
}
