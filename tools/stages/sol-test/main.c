/* sol-test: run a file of Mocha or Foundry tests against what sol-compile produced. */
#include "../lib/twins.h"
#include "base/cli.h"
#include "graders/test-run.h"
#include "report.h"
#include "runs.h"

enum { MIN_GAS_LIMIT = 100000, MAX_GAS_LIMIT = 60000000 };

/* NULL if the tests do not load. */
static Job *run_suite(const Suite *suite, GError **rejection)
{
    g_autoptr(Job) job = suite->entry ? foundry_run(suite, rejection) : mocha_run(suite, rejection);
    if (!job) return NULL;
    const json_t *first = json_array_get(job->events, 0);
    if (json_object_get(first, "loadError"))
        refuse(rejection, "does not load: %s", get_string(first, "loadError"));
    else if (!first && job->stopped)
        refuse(rejection, "does not load: %s", job->stopped);
    else if (json_array_size(json_object_get(first, "declared")) == 0)
        refuse(rejection, "declares no test");
    return *rejection ? NULL : g_steal_pointer(&job);
}

static json_t *check_loading(const Suite *suite)
{
    g_autoptr(GError) rejection = NULL;
    g_autoptr(Job) job = *suite->source ? run_suite(suite, &rejection) : NULL;
    const json_t *titles = job ? json_object_get(json_array_get(job->events, 0), "declared") : NULL;
    return json_pack("{si sb ss* sI}", "format", RECORD_FORMAT, "loads", !rejection, "error",
                     rejection ? rejection->message : NULL, "declared",
                     (json_int_t)json_array_size(titles));
}

static json_t *grade(const Suite *suite, char *const *earlier_runs)
{
    json_auto_t *summary = compilation_summary(suite->compilation, suite->subject, OR_EXIT);
    if (!*suite->source) return report_not_run("absent", "Not run: there are no tests.\n");
    if (!has_string(summary, "status", "compiled"))
        return report_not_run("skipped", "Not run: nothing was compiled.\n");
    if (!test_runs_all_passed(earlier_runs, OR_EXIT))
        return report_not_run("skipped", "Not run: other tests have failed.\n");
    g_autoptr(GError) rejection = NULL;
    g_autoptr(Job) job = run_suite(suite, &rejection);
    if (!job) fail("%s: %s", suite->file, rejection->message);
    return report_of_run(job);
}

int main(int argc, char **argv)
{
    static Suite suite = { .gas_limit = DEFAULT_GAS_LIMIT, .limits = DEFAULT_LIMITS };
    static Compiler compiler;
    g_autofree char *helpers = NULL, *twins = NULL;
    g_auto(GStrv) earlier_runs = NULL;
    const GOptionEntry options[] = {
        { "test", 't', 0, G_OPTION_ARG_FILENAME, &suite.file, "The tests: .js, .ts or .t.sol",
          "FILE" },
        { "helpers", 0, 0, G_OPTION_ARG_FILENAME, &helpers, "Contracts that they deploy", "DIR" },
        { "gas-limit", 0, 0, G_OPTION_ARG_INT, &suite.gas_limit,
          "Gas of one transaction or call (6000000)", "GAS" },
        { "seed", 0, 0, G_OPTION_ARG_STRING, &suite.seed,
          "Draw Mocha's accounts and amounts from this", "TEXT" },
        { "bail", 0, 0, G_OPTION_ARG_NONE, &suite.bail, "Stop at the first failure", NULL },
        { "if-passed", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &earlier_runs,
          "Run only if the tests of this record passed", "FILE" },
        { "one-try", 0, 0, G_OPTION_ARG_NONE, &suite.limits.one_try,
          "Do not try again after a crash or a limit", NULL },
        { "load-only", 0, 0, G_OPTION_ARG_NONE, &suite.load_only,
          "Only report whether the tests load", NULL },
        TWINS_OPTION(&twins),
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "--test FILE [FILE.solc.json]",
                                  "Run Mocha or Foundry tests on a compilation.",
                                  1,
                                  options,
                                  { LIMIT_OPTIONS(&suite.limits), COMPILER_OPTIONS(&compiler) } });
    if (!suite.file) fail_usage("--test FILE is required; see --help");
    if (suite.gas_limit < MIN_GAS_LIMIT || suite.gas_limit > MAX_GAS_LIMIT)
        fail_usage("--gas-limit must be from %d to %d", MIN_GAS_LIMIT, MAX_GAS_LIMIT);
    compiler_check(&compiler, OR_EXIT);
    suite.compiler = compiler;
    if (twins_copy_result(twins, &cli, OR_EXIT)) return 0;

    suite.source = g_strchomp(text_read(suite.file, NULL, OR_EXIT));
    suite_open(&suite, cli.input, helpers, OR_EXIT);

    json_auto_t *record = suite.load_only ? check_loading(&suite) : grade(&suite, earlier_runs);
    record_write(cli.output, record, OR_EXIT);
    return 0;
}
