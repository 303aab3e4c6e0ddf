/* sol-test: run a Mocha test file against what sol-compile produced. */
#include "base/cli.h"
#include "base/files.h"
#include "graders/compiler.h"
#include "helpers.h"
#include "report.h"

enum { MIN_GAS_LIMIT = 100000, MAX_GAS_LIMIT = 60000000 };

typedef struct {
    char *file;
    char *helpers;
    int gas_limit;
    gboolean bail;
    Limits limits;
} Suite;

/* With a NULL compilation the tests are loaded and not run. NULL if they do not load. */
static Job *run_suite(const Suite *suite, const char *source, const char *compilation,
                      const char *subject, GError **error)
{
    g_autofree char *helpers =
        suite->helpers ? helpers_compile(suite->helpers, &suite->limits, error) : NULL;
    if (*error) return NULL;
    json_auto_t *request = json_pack("{ss ss? si sb}", "test", source, "helpers", helpers,
                                     "gasLimit", suite->gas_limit, "bail", suite->bail);
    g_autofree char *text =
        slice_join(request, "compilation", slice_of(compilation ? compilation : "null"));
    g_autoptr(Job) job = job_run(WORKER_HARDHAT, &suite->limits, text, subject, OR_EXIT);
    const json_t *first = json_array_get(job->events, 0);
    if (json_object_get(first, "loadError"))
        refuse(error, "does not load: %s", get_string(first, "loadError"));
    else if (!first && job->stopped)
        refuse(error, "does not load: %s", job->stopped);
    else if (json_array_size(json_object_get(first, "declared")) == 0)
        refuse(error, "declares no test");
    return *error ? NULL : g_steal_pointer(&job);
}

static json_t *check_loading(const Suite *suite, const char *source)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Job) job = *source ? run_suite(suite, source, NULL, suite->file, &error) : NULL;
    const json_t *titles = job ? json_object_get(json_array_get(job->events, 0), "declared") : NULL;
    return json_pack("{si sb ss* sI}", "format", RECORD_FORMAT, "loads", !error, "error",
                     error ? error->message : NULL, "declared",
                     (json_int_t)json_array_size(titles));
}

static json_t *grade(const Suite *suite, const char *source, const char *path)
{
    g_autoptr(GString) compilation = read_bytes(path, OR_EXIT);
    json_auto_t *summary = compilation_summary(compilation->str, path, OR_EXIT);
    if (!*source) return report_not_run("absent", "Not run: there are no tests.\n");
    if (!has_string(summary, "status", "compiled"))
        return report_not_run("skipped", "Not run: nothing was compiled.\n");
    g_autoptr(GError) error = NULL;
    g_autofree char *shallow = compilation_for_chain(compilation->str);
    g_autoptr(Job) job = run_suite(suite, source, shallow, input_name(path), &error);
    if (!job) fail("%s: %s", suite->file, error->message);
    return report_of_run(job);
}

int main(int argc, char **argv)
{
    static Suite suite = { .gas_limit = DEFAULT_GAS_LIMIT, .limits = DEFAULT_LIMITS };
    gboolean load_only = FALSE;
    const GOptionEntry options[] = {
        { "test", 't', 0, G_OPTION_ARG_FILENAME, &suite.file, "The Mocha tests", "FILE" },
        { "helpers", 0, 0, G_OPTION_ARG_FILENAME, &suite.helpers, "Contracts that they deploy",
          "DIR" },
        { "gas-limit", 0, 0, G_OPTION_ARG_INT, &suite.gas_limit,
          "Gas of one transaction or call (6000000)", "GAS" },
        { "bail", 0, 0, G_OPTION_ARG_NONE, &suite.bail, "Stop at the first failure", NULL },
        { "load-only", 0, 0, G_OPTION_ARG_NONE, &load_only, "Only report whether the tests load",
          NULL },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "--test FILE [FILE.solc.json]",
                                  "Run Hardhat tests on a compilation.",
                                  1,
                                  options,
                                  { LIMIT_OPTIONS(&suite.limits) } });
    if (!suite.file) fail_usage("--test FILE is required; see --help");
    if (suite.gas_limit < MIN_GAS_LIMIT || suite.gas_limit > MAX_GAS_LIMIT)
        fail_usage("--gas-limit must be from %d to %d", MIN_GAS_LIMIT, MAX_GAS_LIMIT);
    if (suite.helpers && !g_file_test(suite.helpers, G_FILE_TEST_IS_DIR))
        fail("%s: not a folder", suite.helpers);

    g_autofree char *source = g_strchomp(text_read(suite.file, NULL, OR_EXIT));
    json_auto_t *record =
        load_only ? check_loading(&suite, source) : grade(&suite, source, cli.input);
    record_write(cli.output, record, OR_EXIT);
    return 0;
}
