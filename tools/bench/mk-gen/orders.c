#include "orders.h"

#include "../lib/draws.h"
#include "base/files.h"
#include "base/pattern.h"

#include <glob.h>

#define KEPT(list) g_memdup2(list, sizeof(list))

const GOptionEntry *const *orders_options(Orders *orders)
{
    static const GOptionEntry *lists[ORDER_LISTS + 1];
    if (lists[0]) return lists;
    const GOptionEntry own[] = {
        TEXT_OPTION("job", &orders->job, "bench (the default), check or audit", "JOB"),
        { "models", 'm', 0, G_OPTION_ARG_FILENAME, &orders->model_list, "The models to run",
          "NAMES" },
        { "dataset", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &orders->datasets,
          "Read the tasks here, and not from dataset-split", "PATHS" },
        TEXT_OPTION("tasks", &orders->task_list, "Keep only these tasks", "NAMES"),
        TEXT_OPTION("encoding", &orders->encoding, "Of the dataset's text (UTF-8)", "NAME"),
        TEXT_OPTION("hide-tests", &orders->hide_tests,
                    "Whether prompts leave out the visible tests (no)", "yes|no"),
        { "iterations", 0, 0, G_OPTION_ARG_INT, &orders->iterations, "Samples of each task (1)",
          "N" },
        TEXT_OPTION("repair", &orders->models.usual_rounds, "Further rounds at most (0)", "N"),
        TEXT_OPTION("repair-attacks", &orders->repair_attacks,
                    "Whether repair shows an attack (no)", "yes|no"),
        TEXT_OPTION("k", &orders->draws, "The k of pass@k (1 5 10 100)", "LIST"),
        { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &orders->models.assignments,
          "A setting of one model or alias", "NAME.KEY=VALUE" },
        TEXT_OPTION("import", &orders->import, "Store and plan these replies, not the matrix",
                    "FILE"),
        { "some-tasks", 0, 0, G_OPTION_ARG_NONE, &orders->some_tasks,
          "Pass over replies to other tasks", NULL },
        TEXT_OPTION("model", &orders->import_model, "Whose replies, where a line does not say",
                    "NAME"),
        { "gas-limit", 0, 0, G_OPTION_ARG_INT, &orders->gas_limit, "As sol-test is given it",
          "GAS" },
        TEXT_OPTION("mutants", &orders->mutants, "Whether a check tries mutants (yes)", "yes|no"),
        TEXT_OPTION("variants", &orders->variants, "Of each audit task, for a check to prove", "N"),
        TEXT_OPTION("seeds", &orders->seeds, "An audit's variants (listed 1 2 3)", "SEEDS"),
        TEXT_OPTION("mode", &orders->mode, "Of an audit: report, prove or write (report)", "MODE"),
        TEXT_OPTION("split", &orders->split, "Of the last two: train or test (test)", "SPLIT"),
        TEXT_OPTION("prose-credit", &orders->prose_credit, "As audit-grade is given it", "X"),
        { 0 },
    };
    lists[0] = KEPT(own);
    lists[1] = KEPT(SAMPLING_OPTIONS(&orders->models.usual));
    lists[2] = KEPT(COMPILER_OPTIONS(&orders->compiler));
    lists[3] = KEPT(LIMIT_OPTIONS(&orders->limits));
    lists[4] = KEPT(PATIENCE_OPTIONS(&orders->patience));
    return lists;
}

static void choose_shard(Orders *orders, const char *shard)
{
    static Pattern form = { .source = "^(?:0|[1-9]\\d{0,5})/([1-9]\\d{0,5})\\z" };
    Match match;
    if (pattern_find(&form, shard, strlen(shard), 0, &match)) {
        orders->shard = (guint)g_ascii_strtoull(shard, NULL, 10);
        orders->shards = (guint)g_ascii_strtoull(shard + match.start[1], NULL, 10);
    }
    if (orders->shard >= orders->shards)
        fail_usage("SHARD=%s: write i/n, with i from 0 to n-1, such as 0/4", shard);
    if (!g_str_equal(orders->job, "bench") || orders->import || orders->goals)
        fail_usage("SHARD goes with `all` and `status` only");
}

static void check_yes_or_no(const char *name, const char *value)
{
    if (value && !g_strv_contains((const char *[]){ "yes", "no", NULL }, value))
        fail_usage("%s=%s: expected yes or no", name, value);
}

void orders_check(Orders *orders, const char *shard)
{
    static Pattern safe = { .source = "^(?!-)[\\w./@+,\\x80-\\xff-]++\\z" };
    if (!orders->results) orders->results = g_strdup("results");
    if (!orders->job) orders->job = g_strdup("bench");
    orders->models.all = g_ptr_array_new();
    if (!pattern_test(&safe, orders->results))
        fail_usage("RESULTS=%s: make cannot have spaces or such signs as : = %% $ # ( ) in a "
                   "target's name; use a plain path, or a link to this one",
                   orders->results);
    if (!g_strv_contains((const char *[]){ "bench", "check", "audit", NULL }, orders->job))
        fail_usage("--job %s: expected bench, check or audit", orders->job);
    check_yes_or_no("MUTANTS", orders->mutants);
    check_yes_or_no("REPAIR_ATTACKS", orders->repair_attacks);
    check_yes_or_no("HIDE_TESTS", orders->hide_tests);
    g_array_unref(draws_read(orders->draws, OR_EXIT));
    if (shard) choose_shard(orders, shard);
    bounds_read(&(Bounds){ 0 }, &orders->patience, OR_EXIT);
    compiler_check(&orders->compiler, OR_EXIT);
}

GStrv orders_dataset_paths(const Orders *orders)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char **entry = orders->datasets; entry && *entry; entry++) {
        if (file_exists(*entry)) {
            g_strv_builder_add(paths, *entry);
            continue;
        }
        g_auto(GStrv) patterns = g_strsplit(*entry, " ", -1);
        for (char **pattern = patterns; *pattern; pattern++) {
            glob_t found = { 0 };
            if (**pattern && glob(*pattern, GLOB_NOCHECK | GLOB_TILDE, NULL, &found) == 0)
                g_strv_builder_addv(paths, (const char **)found.gl_pathv);
            globfree(&found);
        }
    }
    GStrv all = g_strv_builder_end(paths);
    if (!*all) fail_usage("DATASET is empty");
    return all;
}

gboolean make_has_flag(char letter)
{
    const char *flags = g_getenv("MAKEFLAGS");
    return flags && *flags != '-' && memchr(flags, letter, strcspn(flags, " "));
}

const char *make_variables(void)
{
    const char *flags = g_getenv("MAKEFLAGS");
    const char *start =
        flags && g_str_has_prefix(flags, "-- ") ? flags : strstr(flags ? flags : "", " -- ");
    return start ? start : "";
}
