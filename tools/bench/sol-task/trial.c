#include "trial.h"

#include "base/cli.h"
#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "graders/compiler.h"

/* The path of its output. A failure of a grader is ours, and says nothing of the task. */
static char *run(const char *tool, Limits limits, const char *const *arguments)
{
    g_autofree char *program = home_program(tool), *output = scratch_path(tool, OR_EXIT);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, program, "-o", output, NULL);
    cli_pass_options(builder, LIMIT_OPTIONS(&limits));
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    if (process_run(command, OR_EXIT) != 0) fail("%s failed", tool);
    return g_steal_pointer(&output);
}

static char *compile(const char *folder, const char *name, Limits limits, GError **reason)
{
    g_autofree char *source = g_build_filename(folder, name, NULL);
    g_autofree char *path =
        run("sol-compile", limits, (const char *[]){ "--task", folder, source, NULL });
    g_autoptr(GString) record = read_bytes(path, OR_EXIT);
    json_auto_t *summary = compilation_summary(record->str, path, OR_EXIT);
    if (has_string(summary, "status", "compiled")) return g_steal_pointer(&path);
    return refuse_null(reason, "it does not compile: %s", get_string(summary, "stderr"));
}

static gboolean tests_load(const char *folder, const char *tests, Limits limits, GError **reason)
{
    g_autofree char *compilation = compile(folder, "reference.sol", limits, reason),
                    *file = g_build_filename(folder, tests, NULL);
    if (!compilation) return FALSE;
    g_autofree char *path =
        run("sol-test", limits, (const char *[]){ "--load-only", "--test", file, NULL });
    json_auto_t *check = record_read(path, "a check of loading", "loads", OR_EXIT);
    return get_boolean(check, "loads") || refuse(reason, "%s", get_string(check, "error"));
}

/* On what was compiled last. */
static json_t *test(const char *folder, const char *tests, Limits limits)
{
    g_autofree char *compilation = scratch_path("sol-compile", OR_EXIT),
                    *file = g_build_filename(folder, tests, NULL);
    g_autofree char *path =
        run("sol-test", limits, (const char *[]){ "--test", file, compilation, NULL });
    return record_read(path, "the output of sol-test", "tests", OR_EXIT);
}

gboolean trial_skeleton_passes(const char *folder, const char *tests, Limits limits)
{
    g_autofree char *compilation = compile(folder, "skeleton.sol", limits, NULL);
    json_auto_t *record = compilation ? test(folder, tests, limits) : NULL;
    g_autoptr(TestRun) result = record ? test_run_parse(record, tests, OR_EXIT) : NULL;
    return result && result->status == TESTS_PASSED;
}

TestRun *trial_run(const char *folder, const char *tests, Limits limits, GError **reason)
{
    if (!tests_load(folder, tests, limits, reason)) return NULL;
    json_auto_t *record = test(folder, tests, limits);
    g_autoptr(TestRun) result = test_run_parse(record, tests, OR_EXIT);
    const char *stopped = get_string(record, "stderr");
    if (*stopped) return refuse_null(reason, "was stopped: %s", stopped);
    return result->passed ? g_steal_pointer(&result)
                          : refuse_null(reason, "has no test that the original passes: %s",
                                        test_run_first_failure(result)->error);
}

Analysis *trial_analyse(const char *folder, Limits limits)
{
    g_autofree char *compilation = compile(folder, "reference.sol", limits, OR_EXIT);
    g_autofree char *path = run("sol-slither", limits, (const char *[]){ compilation, NULL });
    json_auto_t *record = record_read(path, "the output of sol-slither", "findings", OR_EXIT);
    return analysis_parse(record, path, OR_EXIT);
}
