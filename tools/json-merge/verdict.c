#include "verdict.h"

#include "../lib/cli.h"
#include "../lib/compiler.h"
#include "../lib/files.h"
#include "../lib/findings.h"
#include "../lib/outcome.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static json_t *read_stage(const char *stem, const char *suffix, const char *kind, const char *key)
{
    g_autofree char *path = g_strconcat(stem, suffix, NULL);
    json_t *record = record_read(path, kind, key);
    json_object_del(record, "format");
    return record;
}

static json_t *read_compilation(const char *stem)
{
    g_autofree char *path = g_strconcat(stem, ".solc.json", NULL);
    g_autoptr(GString) text = read_bytes(path);
    json_auto_t *summary = compilation_summary(text->str, path);
    const char *const kept[] = { "status", "returnCode",  "stdout",    "stderr", "cause",
                                 "errors", "solcVersion", "codeSizes", NULL };
    json_t *compilation = json_object();
    for (const char *const *key = kept; *key; key++) copy_member(compilation, summary, *key);
    return compilation;
}

static json_t *read_task(const char *stem, const char *task_path)
{
    if (task_path) return record_read(task_path, "a task's description", "allow");
    g_autofree char *full = g_canonicalize_filename(stem, NULL);
    g_autofree char *parent = g_path_get_dirname(full);
    g_autofree char *name = g_filename_display_basename(parent);
    return json_pack("{ss ss}", "name", name, "set", "");
}

json_t *verdict_of(const char *stem, const char *task_path, const char *model)
{
    json_auto_t *task = read_task(stem, task_path);
    json_auto_t *generation = read_stage(stem, ".gen.json", "a reply", "response");
    json_t *compilation = read_compilation(stem);
    json_t *analysis = read_stage(stem, ".slither.json", "the output of sol-slither", "findings");
    json_t *visible = read_stage(stem, ".hardhat.json", "the output of sol-test", "tests");
    json_t *hidden = read_stage(stem, ".hidden.json", "the output of sol-test", "tests");

    Outcome outcome = outcome_decide(generation, compilation, visible, hidden);
    gboolean secure = outcome == OUTCOME_SOLVED &&
                      analysis_is_clean(analysis, IMPACT_MEDIUM, json_object_get(task, "allow"));
    g_autofree char *number = g_path_get_basename(stem);
    json_t *verdict =
        json_pack("{si ss ss ss sI ss sb}", "format", RECORD_FORMAT, "model",
                  model ? model : get_string(json_object_get(generation, "request"), "model"),
                  "task", get_string(task, "name"), "set", get_string(task, "set"), "iteration",
                  (json_int_t)g_ascii_strtoll(number, NULL, 10), "outcome", OUTCOME_NAMES[outcome],
                  "secure", secure);
    if (outcome == OUTCOME_COMPILE_ERROR) copy_member(verdict, compilation, "cause");
    const char *const told[] = { "digest",   "serverVersion", "finishReason",
                                 "response", "promptInfos",   NULL };
    for (const char *const *key = told; *key; key++) copy_member(verdict, generation, *key);
    json_object_update_new(verdict,
                           json_pack("{so so so so}", "compilation", compilation, "slither",
                                     analysis, "testing", visible, "hidden", hidden));
    return verdict;
}

/* An append is atomic, so the length that it leaves is this sample's own number. */
static long count_one_more(const char *path)
{
    int fd = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0 || write(fd, ".", 1) != 1) fail("%s: %s", path, g_strerror(errno));
    long count = lseek(fd, 0, SEEK_CUR);
    close(fd);
    return count;
}

char *verdict_announce(const json_t *verdict, const char *progress_path, int total)
{
    g_autofree char *count =
        total > 0 ? g_strdup_printf("[%ld/%d] ", count_one_more(progress_path), total) : NULL;
    return g_strdup_printf("%s%s %s %lld %s", count ? count : "", get_string(verdict, "model"),
                           get_string(verdict, "task"), get_integer(verdict, "iteration"),
                           get_string(verdict, "outcome"));
}
