#include "proof.h"

#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "base/text.h"
#include "graders/compiler.h"
#include "graders/test-run.h"
#include "solidity/splice.h"
#include "ways-in.h"

/* Tight, as a hostile patch takes a worker from every other episode. */
enum { CPU_SECONDS = 10 };
#define BREAKS_BEHAVIOUR "it breaks the contract's intended behaviour"

/* Of the tests' accounts and amounts. It is the source's hash, so a verdict
 * can be repeated, and a patch cannot name an account or an amount without changing it. */
static char seed[65];

gboolean proof_compile(const char *source, GError **rejection, GError **error)
{
    Limits limits = DEFAULT_LIMITS;
    limits.cpu_seconds = CPU_SECONDS;
    g_autofree char *hash = text_sha256(source);
    g_strlcpy(seed, hash, sizeof seed);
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
    const char *command[] = { program,  "--bail",    limit,
                              "--seed", seed,        "--test",
                              test,     compilation, file_exists(helpers) ? "--helpers" : NULL,
                              helpers,  NULL };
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

static gboolean stops_exploits(const AuditTask *task, int flaw, guint32 others, GError **rejection,
                               GError **error)
{
    ExploitResult result = proof_exploit(task, flaw, NULL, error);
    if (result == EXPLOIT_WORKS) return refuse(rejection, "the flaw can still be exploited");
    for (int i = 0; result == EXPLOIT_STOPPED && i < task->flaw_count; i++)
        if (i != flaw && (others >> i & 1)) result = proof_exploit(task, i, NULL, error);
    if (result == EXPLOIT_WORKS) return refuse(rejection, "it brings in another flaw");
    if (result == EXPLOIT_BROKEN) return refuse(rejection, BREAKS_BEHAVIOUR);
    return result == EXPLOIT_STOPPED;
}

/* Flaws whose cure may be a new function. Their exploits call every function. */
static guint32 flaws_that_add_functions(const Variant *variant)
{
    guint32 flaws = 0;
    for (int i = 0; i < variant->task->flaw_count; i++)
        flaws |= (guint32)get_boolean(variant->task->flaws[i].facts, "mayAddFunctions") << i;
    return flaws & variant->present;
}

gboolean proof_patch(const Variant *variant, int flaw, const char *patch, GError **rejection,
                     GError **error)
{
    g_autofree char *mended = source_with(variant->task, 0, error);
    if (!mended) return FALSE;
    g_autofree char *before = restore_code(&variant->renaming, variant->source);
    g_autofree char *patched = splice_patch(variant->source, variant->contract, patch);
    g_autofree char *source = patched ? restore_code(&variant->renaming, patched) : NULL;
    const char *const allowed[] = { before, mended, NULL };
    g_autofree char *opcode = source ? added_opcode(source, allowed) : NULL;
    g_autofree char *function = source ? added_function(source, allowed) : NULL;
    if (!searches_finished(rejection)) return FALSE; /* a retry would end in the same way */
    if (!source) return refuse(rejection, "it is neither a whole source nor whole members");
    if (!proof_compile(source, rejection, error)) return FALSE;
    guint32 excuses = function ? flaws_that_add_functions(variant) : 0;
    if (opcode) return refuse(rejection, "it adds %s", opcode);
    if (function && !excuses) return refuse(rejection, "it adds a way in: %s", function);
    if (!stops_exploits(variant->task, flaw, ~variant->present | excuses, rejection, error))
        return FALSE;
    g_autoptr(GError) misbehaviour = NULL;
    if (proof_behaves(variant->task, &misbehaviour, error)) return TRUE;
    return misbehaviour && refuse(rejection, BREAKS_BEHAVIOUR);
}
