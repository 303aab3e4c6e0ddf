/* mk-gen: models, tasks and settings in; the Makefile of a run out. With --run it has make carry
 * the plan out, a step at a time. */
#include "asking.h"
#include "audit.h"
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "bench.h"
#include "check.h"
#include "clean.h"
#include "makefile.h"
#include "receipts.h"
#include "status.h"
#include "tasks/dataset.h"
#include "typos.h"

#include <unistd.h>

/* The Makefile keeps their names, and finds the tasks where `dataset-split -d` has written them. */
static GPtrArray *listed_tasks(Orders *orders, const char *path)
{
    json_auto_t *listing = record_read(path, "the output of dataset-split", "tasks", OR_EXIT);
    GPtrArray *tasks = g_ptr_array_new();
    GString *names = g_string_new(NULL);
    FOR_EACH_ITEM (entry, json_object_get(listing, "tasks")) {
        Task *task = task_from_description(entry, path, OR_EXIT);
        if (!task_name_is_safe(task->name))
            fail("%s: the name '%s' is unsafe", input_name(path), task->name);
        g_string_append_printf(names, "%s%s", names->len ? " " : "", task->name);
        g_ptr_array_add(tasks, task);
    }
    if (tasks->len == 0) fail("%s: holds no task", input_name(path));
    orders->task_list = g_string_free(names, FALSE);
    return tasks;
}

static GPtrArray *read_tasks(Orders *orders, const char *listing)
{
    if (orders->datasets) {
        g_auto(GStrv) paths = orders_dataset_paths(orders);
        orders->some_tasks |= orders->task_list != NULL;
        DatasetOptions options = { orders->goals ? NULL : orders->task_list, orders->encoding,
                                   g_strcmp0(orders->hide_tests, "yes") == 0 };
        return dataset_read(paths, &options, OR_EXIT);
    }
    g_autoptr(GPtrArray) listed = orders->task_list ? NULL : listed_tasks(orders, listing);
    if (listed && !orders->make && (orders->dry || !orders->import))
        return g_steal_pointer(&listed);
    if (listed) g_ptr_array_set_free_func(listed, (GDestroyNotify)task_free);
    g_auto(GStrv) names = text_words(orders->task_list);
    GPtrArray *tasks = g_ptr_array_new();
    for (char **name = names; *name; name++)
        g_ptr_array_add(tasks, task_read_back(orders->results, *name, OR_EXIT));
    if (tasks->len == 0) fail_usage("--tasks is empty");
    return tasks;
}

/* These stand for the whole run. */
static void drop_whole_goal(Orders *orders)
{
    const char *const whole[] = { "all", "data.json", "stats.json", "run.json", NULL };
    if (orders->goals && !orders->goals[1] && g_strv_contains(whole, orders->goals[0]))
        g_clear_pointer(&orders->goals, g_strfreev);
}

static void seal(const char *results, const char *stem, char *const *files)
{
    g_autofree char *failure = g_strconcat(results, "/", stem, ".failed", NULL);
    receipt_write(results, stem, files);
    if (*stem) unlink(failure);
}

int main(int argc, char **argv)
{
    static Orders orders = { .iterations = 1,
                             .gas_limit = DEFAULT_GAS_LIMIT,
                             .limits = DEFAULT_LIMITS };
    g_autofree char *finished = NULL, *shard = NULL, *config = NULL, *ask = NULL, *sealed = NULL,
                    *tool = NULL;
    gboolean status = FALSE, install = FALSE, signature = FALSE, clean = FALSE, reask = FALSE,
             again = FALSE;
    const GOptionEntry options[] = {
        TEXT_OPTION("results", &orders.results, "Their folder (results)", "DIR"),
        TEXT_OPTION("run", &orders.make, "Carry the plan out with this make", "MAKE"),
        { "goal", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &orders.goals,
          "Plan this file of the results, not the matrix", "PATH" },
        TEXT_OPTION("shard", &shard, "Plan this share of the samples", "I/N"),
        TEXT_OPTION("seed", &orders.models.usual.seed, "The same as --model-seed", "N"),
        TEXT_OPTION("config", &config, "Look for slips in this config.mk", "FILE"),
        TEXT_OPTION("finished", &finished, "List the finished verdicts here, and count the rest",
                    "FILE"),
        TEXT_OPTION("ask", &ask, "Run ollama-gen with this model's settings and the operands",
                    "NAME"),
        TEXT_OPTION("tool", &tool, "With --ask, run this tool instead", "NAME"),
        { "reask", 0, 0, G_OPTION_ARG_NONE, &reask, "Withdraw stored replies that a server spoilt",
          NULL },
        { "call", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &orders.call, NULL, NULL },
        { "again", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &again, NULL, NULL },
        { "signature", 0, 0, G_OPTION_ARG_NONE, &signature,
          "Print a hash that the shards of one run have in common", NULL },
        { "install", 0, 0, G_OPTION_ARG_NONE, &install, "Save the Makefile, and print its path",
          NULL },
        { "dry-run", 0, 0, G_OPTION_ARG_NONE, &orders.dry, "Change no result", NULL },
        { "status", 0, 0, G_OPTION_ARG_NONE, &status, "Count done, pending and failed", NULL },
        { "clean", 0, 0, G_OPTION_ARG_NONE, &clean, "Remove what runs wrote, but their replies",
          NULL },
        { "seal", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &sealed, NULL, NULL },
        { "pinned", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &orders.pinned, NULL, NULL },
        { "no-table", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &orders.no_table, NULL, NULL },
        { 0 },
    };
    const GOptionEntry *const *settings = orders_options(&orders);
    Cli cli =
        cli_parse(argc, argv,
                  &(Usage){ "--models NAMES [TASKS.json]",
                            "Generate the Makefile of a run.",
                            G_MAXINT,
                            options,
                            { settings[0], settings[1], settings[2], settings[3], settings[4] } });
    if (cli.operand_count > 1 && !ask && !sealed)
        fail_usage("%s: unexpected operand; see --help", cli.operands[1]);
    drop_whole_goal(&orders);
    orders_check(&orders, shard);
    if (again) typos_warn_of_overrides();
    if (config) typos_check(&orders, config);

    if (ask) asking_become(&orders, tool ? tool : "ollama-gen", ask, cli.operands);
    if (sealed) seal(orders.results, sealed, cli.operands);
    if (clean) clean_results(&orders);
    if (reask) withdraw_doubtful_replies(&orders);
    if (sealed || clean || reask) return 0;

    orders.dry |= orders.make ? make_has_flag('n') || make_has_flag('q') || make_has_flag('t')
                              : status || finished || signature || !install;
    if (g_strcmp0(orders.job, "bench") != 0 && !orders.make)
        fail_usage("--job %s needs --run; see --help", orders.job);
    if (g_strcmp0(orders.job, "check") == 0) return check_run(&orders);
    if (g_strcmp0(orders.job, "audit") == 0) return audit_run(&orders);
    if (!orders.model_list && !orders.goals && !orders.import)
        fail_usage("--models, --goal or --import is required; see --help");

    static Bench bench;
    bench = bench_plan(&orders, read_tasks(&orders, cli.input));
    if (orders.make) return bench_run(&bench);

    g_autofree char *text = signature ? bench_signature(&bench) : NULL;
    bench_leave_out(&bench);
    g_autoptr(GPtrArray) samples = bench_samples(&bench);
    if (install && !status) bench_install(&bench);
    if (!text)
        text = status     ? status_of_samples(bench.plan, samples)
               : finished ? status_list_finished(bench.plan, samples, finished)
               : install  ? g_strdup(bench.plan->makefile)
                          : makefile_of(bench.plan, NULL);
    write_text(cli.output, text, OR_EXIT);
    return 0;
}
