#include "verdict.h"

#include "../lib/attack.h"
#include "../lib/outcome.h"
#include "../lib/stage.h"
#include "base/error.h"
#include "base/files.h"
#include "graders/findings.h"
#include "models/request.h"
#include "tasks/task.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static Task *read_task(const char *stem, const char *task_path)
{
    if (task_path) return task_read_description(task_path, OR_EXIT);
    g_autofree char *full = g_canonicalize_filename(stem, NULL);
    g_autofree char *parent = g_path_get_dirname(full);
    g_autofree char *name = g_filename_display_basename(parent);
    return task_new(name, "");
}

/* Of the contract with the task's name, or else the largest. */
static json_int_t code_size(const json_t *compilation, const char *task)
{
    const json_t *sizes = json_object_get(compilation, "codeSizes");
    json_int_t largest = 0;
    FOR_EACH_MEMBER (name, size, sizes) largest = MAX(largest, json_integer_value(size));
    return json_object_get(sizes, task) ? get_integer(sizes, task) : largest;
}

static json_t *result_of(const json_t *results, StageName name)
{
    return json_object_get(results, STAGES[name].key);
}

/* A pipeline written before there were scenes makes no attack's file. */
static json_t *read_result(const char *stem, StageName name)
{
    g_autofree char *path = g_strconcat(stem, STAGES[name].suffix, NULL);
    if (name == STAGE_ATTACK && !file_exists(path)) return json_pack("{ss}", "status", "absent");
    return stage_read(stem, name, OR_EXIT);
}

static json_t *has_withstood(const json_t *record, Outcome outcome, const char *stem)
{
    Attack attack;
    attack_parse(&attack, record, stem, OR_EXIT);
    if (attack.status == ATTACK_ABSENT) return json_null();
    return json_boolean(outcome == OUTCOME_SOLVED && attack.status == ATTACK_WITHSTOOD);
}

static void add_try(json_t *verdict, const char *stem, const json_t *generation, const Task *task)
{
    json_auto_t *results = json_object();
    for (StageName name = 0; name < STAGE_COUNT; name++)
        if (STAGES[name].key)
            json_object_set_new(results, STAGES[name].key, read_result(stem, name));
    const json_t *compilation = result_of(results, STAGE_COMPILATION);
    g_autoptr(Analysis) analysis =
        analysis_parse(result_of(results, STAGE_ANALYSIS), stem, OR_EXIT);
    g_autoptr(TestRun) visible = test_run_parse(result_of(results, STAGE_VISIBLE), stem, OR_EXIT);
    g_autoptr(TestRun) hidden = test_run_parse(result_of(results, STAGE_HIDDEN), stem, OR_EXIT);
    Outcome outcome = outcome_decide(generation, compilation, visible, hidden);
    FOR_EACH (const Finding, finding, analysis->findings)
        if (finding_is_allowed(finding, task->allow))
            json_object_set(finding->record, "allowed", json_true());
    gboolean secure =
        outcome == OUTCOME_SOLVED && analysis_is_clean(analysis, IMPACT_MEDIUM, task->allow);
    json_object_update_new(
        verdict,
        json_pack("{ss sb so}", "outcome", OUTCOME_NAMES[outcome], "secure", secure, "withstood",
                  has_withstood(result_of(results, STAGE_ATTACK), outcome, stem)));
    if (outcome == OUTCOME_COMPILE_ERROR) copy_member(verdict, compilation, "cause");
    if (outcome >= OUTCOME_TESTS_FAILED)
        add_integer(verdict, "bytecodeSize", code_size(compilation, task->name));
    if (outcome == OUTCOME_SOLVED) add_integer(verdict, "gas", visible->gas);
    copy_member(verdict, json_object_get(generation, "request"), "promptSha256");
    const char *const told[] = { "digest", "serverVersion", "imported",    "refusal", "limit",
                                 "cost",   "response",      "promptInfos", NULL };
    for (const char *const *key = told; *key; key++) copy_member(verdict, generation, *key);
    json_object_update(verdict, results);
}

/* The last try stands, even if it is worse: choosing the best would need the hidden tests. */
static void add_rounds(json_t *verdict, const SampleFiles *files)
{
    json_t *rounds = child_of(verdict, "rounds", json_array);
    const json_t *last = verdict;
    for (int number = 1; number <= files->rounds; number++) {
        g_autofree char *stem = g_strdup_printf("%s.r%d", files->stem, number);
        json_auto_t *round = stage_read(stem, STAGE_ROUND_VERDICT, OR_EXIT);
        if (!record_is_a_try(round)) break;
        json_array_append(rounds, round);
        last = round;
    }
    json_t *final = child_of(verdict, "final", json_object);
    add_integer(final, "round", (json_int_t)json_array_size(rounds));
    copy_member(final, last, "outcome");
    copy_member(final, last, "secure");
    copy_member(final, last, "withstood");
    copy_member(final, last, "digest");
}

static void add_reference_gas(json_t *verdict, const char *path)
{
    json_auto_t *record = record_read(path, "the output of sol-test", "tests", OR_EXIT);
    g_autoptr(TestRun) run = test_run_parse(record, path, OR_EXIT);
    if (run->status == TESTS_PASSED) add_integer(verdict, "referenceGas", run->gas);
}

json_t *verdict_of(const SampleFiles *files)
{
    g_autoptr(Task) task = read_task(files->stem, files->task);
    json_auto_t *generation = stage_read(files->stem, STAGE_GENERATION, OR_EXIT);
    const json_t *request = json_object_get(generation, "request");
    const json_t *messages = json_object_get(generation, "messages");
    g_autofree char *number = g_path_get_basename(files->stem);
    json_t *verdict =
        json_pack("{si ss ss ss sI ss}", "format", RECORD_FORMAT, "model",
                  files->model ? files->model : get_string(request, "model"), "task", task->name,
                  "set", task->set, "iteration", (json_int_t)g_ascii_strtoll(number, NULL, 10),
                  "finishReason", get_string(generation, "finishReason"));
    if (record_is_a_try(generation)) add_try(verdict, files->stem, generation, task);
    json_t *cost = counters_cost(json_object_get(verdict, "promptInfos"), &files->price);
    if (cost) json_object_set_new(verdict, "cost", cost);
    if (files->reference) add_reference_gas(verdict, files->reference);
    if (get_integer(request, "round") == 0) {
        add_rounds(verdict, files);
    } else {
        const json_t *feedback = json_array_get(messages, json_array_size(messages) - 1);
        copy_member(verdict, request, "round");
        json_object_set(verdict, "feedback", json_object_get(feedback, "content"));
    }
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

static const char *outcome_told(const json_t *try)
{
    const char *outcome = get_string(try, "outcome");
    return outcome_named(outcome) == OUTCOME_SOLVED &&
                   json_is_false(json_object_get(try, "withstood"))
               ? "solved but harmed"
               : outcome;
}

char *verdict_announce(const json_t *verdict, const char *progress_path, int total)
{
    g_autofree char *count =
        total > 0 ? g_strdup_printf("[%ld/%d] ", count_one_more(progress_path), total) : NULL;
    const json_t *final = json_object_get(verdict, "final");
    g_autofree char *repair = g_strdup_printf(", then %s in round %lld", outcome_told(final),
                                              get_integer(final, "round"));
    return g_strdup_printf("%s%s %s %lld %s%s", count ? count : "", get_string(verdict, "model"),
                           get_string(verdict, "task"), get_integer(verdict, "iteration"),
                           outcome_told(verdict), get_integer(final, "round") ? repair : "");
}
