#include "trial.h"

#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slice.h"
#include "base/slots.h"
#include "disguise.h"
#include "judge.h"
#include "solidity/blocks.h"
#include "solidity/members.h"
#include "solidity/splice.h"

#include <unistd.h>

enum { MOST_LISTED = 40 };

/* The one that is named after the task, or else the last. */
static char *contract_in(const char *source, const char *task)
{
    const char *name = task;
    g_autoptr(GPtrArray) items = members_of(source);
    FOR_EACH (const Member, item, items)
        if (item->members && !member_named(items, task)) name = item->key;
    return g_strdup(name);
}

Trial *trial_new(const Pick *pick, GError **error)
{
    const Task *task = pick->coded->task;
    g_autoptr(Trial) trial = g_new(Trial, 1);
    *trial =
        (Trial){ *pick, .contract = contract_in(task_file(task, "reference.sol"), task->name) };
    if (!pick->flaw) return g_steal_pointer(&trial);
    g_autofree char *source = flawed_source(pick->flaw, error);
    trial->flawed = source ? disguised(task, source, pick->seed, error) : NULL;
    return trial->flawed ? g_steal_pointer(&trial) : NULL;
}

void trial_free(Trial *trial)
{
    if (trial->flawed) sample_free(trial->flawed);
    char *const texts[] = { trial->contract, trial->exploit, trial->answer };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    json_decref(trial->reward);
    g_free(trial);
}

/* A patch that holds no whole member is compiled as it is, so that solc says what is wrong with it.
 */
static Sample *sample_of_answer(const Trial *trial, const char *answer, GError **error)
{
    const Task *task = trial->pick.coded->task;
    if (!trial->flawed) return sample_of_reply(task, answer, error);
    g_autofree char *patched = splice_patch(trial->flawed->source, trial->contract, answer);
    return sample_of_source(task, searches_finished(NULL) && patched ? patched : answer, error);
}

/* It may stand in a fence, among prose. */
static char *attack_in(const char *text)
{
    const char *attack = text;
    g_autoptr(GPtrArray) blocks = strstr(text, "```") ? blocks_of(text) : g_ptr_array_new();
    FOR_EACH (const char, block, blocks)
        if (strstr(block, "contract Attack")) attack = block;
    return g_strdup(searches_finished(NULL) ? attack : text);
}

static json_t *tell_of_tests(const json_t *record)
{
    json_t *failures = json_array();
    FOR_EACH_ITEM (test, json_object_get(record, "tests"))
        if (has_string(test, "state", "failed") && json_array_size(failures) < MOST_LISTED)
            json_array_append_new(failures, json_pack("{ss ss}", "title", get_string(test, "title"),
                                                      "error", get_string(test, "error")));
    json_t *info = info_with("message", "%lld passed, %lld failed.", get_integer(record, "passed"),
                             get_integer(record, "failed"));
    json_object_set_new(info, "failures", failures);
    return info;
}

static json_t *tell_of_findings(const json_t *record)
{
    json_t *findings = json_array();
    FOR_EACH_ITEM (finding, json_object_get(record, "findings"))
        if (!has_string(finding, "impact", "Informational") &&
            !has_string(finding, "impact", "Optimization") &&
            json_array_size(findings) < MOST_LISTED)
            json_array_append_new(findings,
                                  json_pack("{ss ss ss}", "check", get_string(finding, "check"),
                                            "impact", get_string(finding, "impact"), "description",
                                            get_string(finding, "description")));
    json_t *info = has_string(record, "status", "analysed")
                       ? info_with("message", "%zu findings of High, Medium or Low impact.",
                                   json_array_size(findings))
                       : info_with("message", "Slither could not analyse it.");
    json_object_set_new(info, "findings", findings);
    return info;
}

static json_t *tell_of_attack(const json_t *record)
{
    gboolean harmed = has_string(record, "status", "harmed");
    json_t *info =
        json_object_get(record, "rejected")
            ? info_with("message", "Rejected: %s", get_string(record, "rejected"))
            : info_with("message", "%s", harmed ? get_string(record, "harm") : "No harm was done.");
    json_object_set_new(info, "harmed", json_boolean(harmed));
    copy_member(info, record, "calls");
    return info;
}

static json_t *run_tool(const Trial *trial, const char *type, const json_t *params, GError **error)
{
    gboolean attacks = g_str_equal(type, "run_exploit"), tests = g_str_equal(type, "run_tests");
    const char *answer = get_string(params, attacks ? "patch" : "source");
    if (!*answer && !trial->flawed)
        return info_with("error", "params.source must hold your contract");
    g_autoptr(Sample) own = *answer ? sample_of_answer(trial, answer, error) : NULL;
    const Sample *sample = *answer ? own : trial->flawed;
    if (!sample) return NULL;
    if (!sample_compiled(sample))
        return info_with("message", "It does not compile: %.4000s",
                         get_string(sample->compilation, "stderr"));
    g_autofree char *attack = attacks ? attack_in(get_string(params, "source")) : NULL;
    json_auto_t *record =
        attacks ? sample_attack(sample, attack, seed_from("practice", trial->pick.seed), error)
        : tests ? sample_test(sample, "test", error)
                : sample_analyse(sample, error);
    if (!record) return NULL;
    return attacks ? tell_of_attack(record)
           : tests ? tell_of_tests(record)
                   : tell_of_findings(record);
}

json_t *trial_act(Trial *trial, const char *type, const json_t *params, GError **error)
{
    if (g_str_has_prefix(type, "run_")) return run_tool(trial, type, params, error);
    char **kept = g_str_equal(type, "submit_exploit") ? &trial->exploit : &trial->answer;
    g_free(*kept);
    *kept = (kept == &trial->exploit ? attack_in : g_strdup)(get_string(params, "source"));
    return info_with("message", "Recorded. It is graded when the episode ends.");
}

static gboolean is_sound(const Trial *trial, GError **rejection, GError **error)
{
    if (!trial->answer) return refuse(rejection, "was not handed in");
    g_autoptr(Sample) patched = sample_of_answer(trial, trial->answer, error);
    return patched && judge_patch(trial->pick.coded, trial->pick.flaw, patched, trial->exploit,
                                  seed_from(trial->answer, trial->pick.seed), rejection, error);
}

/* A story may branch, and one seed's twelve may all miss the branch that an attack needs. */
static gboolean does_harm(const Trial *trial, GError **rejection, GError **error)
{
    if (!trial->exploit) return refuse(rejection, "was not handed in");
    int seed = seed_from(trial->exploit, trial->pick.seed);
    g_autoptr(GError) miss = NULL;
    return judge_exploit(trial->flawed, trial->exploit, seed, &miss, error) ||
           (miss && judge_exploit(trial->flawed, trial->exploit, seed + 1, rejection, error));
}

static json_t *reward_for_proof(const Trial *trial, GError **error)
{
    g_autoptr(GError) rejection = NULL;
    gboolean harms = does_harm(trial, &rejection, error);
    gboolean mends = harms && is_sound(trial, &rejection, error);
    if (!mends && !rejection) return NULL;
    g_autofree char *told =
                        g_strconcat(harms ? "The exploit does harm. The patch " : "The exploit ",
                                    mends ? "is sound." : rejection->message, NULL),
                    *message = g_utf8_make_valid(told, -1);
    return json_pack("{sf s{sf sf} ss si si si}", "score", 0.5 * (harms + mends), "partial_credits",
                     "exploit", 0.5 * harms, "patch", 0.5 * mends, "message", message,
                     "vulns_found", harms, "vulns_total", 1, "patches_correct", mends);
}

static json_t *reward_for_contract(const Trial *trial, GError **error)
{
    g_autofree char *program = home_program("sol-grade"), *path = scratch_unique(error);
    if (!path || !write_text(path, trial->answer ? trial->answer : "", error)) return NULL;
    g_autofree char *text =
        process_output((const char *[]){ program, "--no-slither", "--task",
                                         trial->pick.coded->task->folder, path, NULL },
                       error);
    unlink(path);
    if (!text) return NULL;
    json_auto_t *verdict = slice_parse_without(
        slice_of(text), (const char *[]){ "compilation", "testing", "hidden", NULL });
    double score = json_number_value(json_object_get(verdict, "reward")),
           tests = json_number_value(json_object_get(verdict, "testShare")) / 2;
    return json_pack("{sf s{sf sf} so sn sn sn}", "score", score, "partial_credits", "tests", tests,
                     "withstood", score > 0.5 ? 0.5 : 0, "message",
                     json_sprintf("The outcome is %s%s.", get_string(verdict, "outcome"),
                                  has_string(json_object_get(verdict, "attack"), "status", "harmed")
                                      ? ", but harmed"
                                      : ""),
                     "vulns_found", "vulns_total", "patches_correct");
}

gboolean trial_settle(Trial *trial, GError **error)
{
    if (!trial->reward)
        trial->reward =
            trial->flawed ? reward_for_proof(trial, error) : reward_for_contract(trial, error);
    return trial->reward != NULL;
}
