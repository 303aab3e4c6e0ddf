/* Mocha tests, on a Hardhat chain. */
#include "build.h"
#include "tasks/task-files.h"

/* The path of their compilation; NULL if there are none, or if they do not compile. */
static char *build_helpers(const Suite *suite, GError **rejection)
{
    json_auto_t *helpers = files_under(suite->files, "helpers/");
    json_auto_t *texts = json_object();
    FOR_EACH_MEMBER (file, text, helpers) {
        g_autofree char *name = g_strconcat("contracts/helpers/", file, NULL);
        if (g_str_has_suffix(name, ".sol")) json_object_set(texts, name, text);
    }
    const Compiler pinned = { .imports = (char *)"openzeppelin" };
    char *path = json_object_size(texts)
                     ? build_sources(suite, &pinned, &(Sources){ .texts = texts }, TRUE, rejection)
                     : NULL;
    g_prefix_error(rejection, "its helpers do not compile: ");
    return path;
}

Job *mocha_run(const Suite *suite, GError **rejection)
{
    g_autofree char *helpers = build_helpers(suite, rejection);
    if (*rejection) return NULL;
    json_auto_t *request = json_pack("{ss ss? si sb}", "test", suite->source, "helpers", helpers,
                                     "gasLimit", suite->gas_limit, "bail", suite->bail);
    g_autofree char *compilation =
        suite->load_only ? g_strdup("null") : compilation_for_chain(suite->compilation);
    g_autofree char *text = slice_join(request, "compilation", slice_of(compilation));
    return job_run(WORKER_HARDHAT, &suite->limits, text, suite->subject, OR_EXIT);
}
