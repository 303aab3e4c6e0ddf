#include "proof.h"

#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "graders/compiler.h"
#include "graders/test-run.h"
#include "solidity/splice.h"

/* Tight, as a hostile patch takes a worker from every other episode. */
enum { CPU_SECONDS = 10 };

gboolean proof_compile(const char *source, GError **rejection, GError **error)
{
    Limits limits = DEFAULT_LIMITS;
    limits.cpu_seconds = CPU_SECONDS;
    g_autofree char *path = scratch_path("compilation", error);
    if (!path) return FALSE;
    json_auto_t *sources = json_pack("{ss}", SAMPLE_SOURCE, source);
    g_autofree char *record = compiler_run(
        &(Compiler){ 0 }, &limits, &(Sources){ .texts = sources }, "the patched contract", error);
    json_auto_t *summary = record ? compilation_summary(record, path, error) : NULL;
    if (!summary || !write_text(path, record, error)) return FALSE;
    return has_string(summary, "status", "compiled") ||
           refuse(rejection, "it does not compile: %.800s", get_string(summary, "stderr"));
}

static TestRun *run_tests(const AuditTask *task, const char *folder, const char *file,
                          GError **error)
{
    g_autofree char *program = home_program("sol-test"),
                    *compilation = scratch_path("compilation", error);
    if (!compilation) return NULL;
    g_autofree char *test = g_build_filename(folder, file, NULL),
                    *helpers = g_build_filename(task->folder, "helpers", NULL);
    g_autofree char *limit = g_strdup_printf("--cpu-limit=%d", CPU_SECONDS);
    const char *command[] = { program,
                              "--bail",
                              limit,
                              "--test",
                              test,
                              compilation,
                              file_exists(helpers) ? "--helpers" : NULL,
                              helpers,
                              NULL };
    g_autofree char *text = process_output(command, error);
    if (!text) return NULL;
    json_auto_t *record = json_parse(text, strlen(text));
    return test_run_parse(record, test, error);
}

/* A failed set-up is named before the tests that it took with it. */
static gboolean passed(const TestRun *run, GError **rejection)
{
    const TestFailure *failure =
        run->errors->len ? run->errors->pdata[0] : test_run_first_failure(run);
    return run->status == TESTS_PASSED ||
           refuse(rejection, "%s: %s", failure->title, failure->error);
}

gboolean proof_behaves(const AuditTask *task, GError **rejection, GError **error)
{
    g_autoptr(TestRun) run = run_tests(task, task->folder, "behaviour.js", error);
    return run && passed(run, rejection);
}

ExploitResult proof_exploit(const AuditTask *task, int flaw, GError **rejection, GError **error)
{
    static Pattern stopped = { .source =
                                   "^(?:AssertionError|\\w*Error: (?:VM "
                                   "Exception.*reverted|Transaction reverted(?!: function)))" };
    g_autoptr(TestRun) run = run_tests(task, task->flaws[flaw].folder, "exploit.js", error);
    if (!run) return EXPLOIT_NOT_RUN;
    if (passed(run, rejection)) return EXPLOIT_WORKS;
    gboolean set_up = run->errors->len == 0;
    return set_up && pattern_test(&stopped, test_run_first_failure(run)->error) ? EXPLOIT_STOPPED
                                                                                : EXPLOIT_BROKEN;
}

gboolean proof_patch(const Variant *variant, int flaw, const char *patch, GError **rejection,
                     GError **error)
{
    g_autofree char *patched = splice_patch(variant->source, variant->contract, patch);
    g_autofree char *source = patched ? restore_code(&variant->renaming, patched) : NULL;
    if (!searches_finished(rejection)) return FALSE; /* a retry would end in the same way */
    if (!source) return refuse(rejection, "it is neither a whole source nor whole members");
    if (!proof_compile(source, rejection, error)) return FALSE;
    ExploitResult result = proof_exploit(variant->task, flaw, NULL, error);
    if (result == EXPLOIT_NOT_RUN) return FALSE;
    if (result == EXPLOIT_WORKS) return refuse(rejection, "the flaw can still be exploited");
    g_autoptr(GError) misbehaviour = NULL;
    if (result == EXPLOIT_STOPPED && proof_behaves(variant->task, &misbehaviour, error))
        return TRUE;
    if (result == EXPLOIT_BROKEN || misbehaviour)
        refuse(rejection, "it breaks the contract's intended behaviour");
    return FALSE;
}
