#include "proof.h"

#include "base/error.h"
#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "graders/compiler.h"
#include "graders/job.h"
#include "solidity/splice.h"

/* Tight, as a hostile patch takes a worker from every other episode. */
enum { CPU_SECONDS = 10 };

gboolean proof_compile(const char *source, GError **error)
{
    job_limits.cpu_seconds = CPU_SECONDS;
    json_auto_t *sources = json_pack("{ss}", SAMPLE_SOURCE, source);
    g_autofree char *record = compiler_run(&(Compiler){ 0 }, sources, "the patched contract");
    g_autofree char *path = scratch_path("compilation");
    json_auto_t *summary = compilation_summary(record, path);
    write_text(path, record, OR_EXIT);
    return has_string(summary, "status", "compiled") ||
           refuse(error, "it does not compile: %.800s", get_string(summary, "stderr"));
}

static json_t *run_tests(const AuditTask *task, const char *folder, const char *file)
{
    g_autofree char *program = home_program("sol-test"), *compilation = scratch_path("compilation");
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
    g_autoptr(GError) error = NULL;
    g_autofree char *text = process_output(command, &error);
    if (error) fail("%s", error->message);
    return json_parse(text, strlen(text));
}

static const json_t *first_failure(const json_t *run)
{
    if (json_array_size(json_object_get(run, "errors")))
        return json_array_get(json_object_get(run, "errors"), 0);
    FOR_EACH_ITEM (test, json_object_get(run, "tests"))
        if (has_string(test, "state", "failed")) return test;
    return NULL;
}

static gboolean passed(const json_t *run, GError **error)
{
    const json_t *failure = first_failure(run);
    return has_string(run, "status", "passed") ||
           refuse(error, "%s: %s", get_string(failure, "title"), get_string(failure, "error"));
}

gboolean proof_behaves(const AuditTask *task, GError **error)
{
    json_auto_t *run = run_tests(task, task->folder, "behaviour.js");
    return passed(run, error);
}

ExploitResult proof_exploit(const AuditTask *task, int flaw, GError **error)
{
    static Pattern stopped = { .source =
                                   "^(?:AssertionError|\\w*Error: (?:VM "
                                   "Exception.*reverted|Transaction reverted(?!: function)))" };
    json_auto_t *run = run_tests(task, task->flaws[flaw].folder, "exploit.js");
    if (passed(run, error)) return EXPLOIT_WORKS;
    gboolean set_up = json_array_size(json_object_get(run, "errors")) == 0;
    return set_up && pattern_test(&stopped, get_string(first_failure(run), "error"))
               ? EXPLOIT_STOPPED
               : EXPLOIT_BROKEN;
}

gboolean proof_patch(const Variant *variant, int flaw, const char *patch, GError **error)
{
    g_autofree char *patched = splice_patch(variant->source, variant->contract, patch);
    if (!patched) return refuse(error, "it is neither a whole source nor whole members");
    g_autofree char *source = restore_code(&variant->renaming, patched);
    if (!proof_compile(source, error)) return FALSE;
    ExploitResult result = proof_exploit(variant->task, flaw, NULL);
    if (result == EXPLOIT_WORKS) return refuse(error, "the flaw can still be exploited");
    return (result == EXPLOIT_STOPPED && proof_behaves(variant->task, NULL)) ||
           refuse(error, "it breaks the contract's intended behaviour");
}
