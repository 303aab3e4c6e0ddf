/* sol-grade: one reply's verdict and reward, with no make and no server. */
#include "base/cli.h"
#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/text.h"
#include "graders/stages.h"
#include "graders/test-run.h"
#include "tasks/dataset.h"

/* Takes record. */
static void keep(const Sample *sample, const char *suffix, json_t *record)
{
    g_autofree char *path = g_strconcat(sample->stem, suffix, NULL);
    record_write(path, record, OR_EXIT);
    json_decref(record);
}

/* Returns the share of the tests that it passes. */
static double run_stages(const Sample *sample, gboolean with_slither)
{
    json_t *seen = sample_test(sample, "test", OR_EXIT),
           *unseen = sample_test(sample, "hidden", OR_EXIT);
    g_autoptr(TestRun) visible = test_run_parse(seen, sample->task->folder, OR_EXIT);
    g_autoptr(TestRun) hidden = test_run_parse(unseen, sample->task->folder, OR_EXIT);
    keep(sample, ".hardhat.json", seen);
    keep(sample, ".hidden.json", unseen);
    json_t *attack = !*task_file(sample->task, "scene.sol") ||
                             (test_run_allows(visible) && test_run_allows(hidden))
                         ? sample_attack(sample, NULL, 1, OR_EXIT)
                         : json_pack("{si ss}", "format", RECORD_FORMAT, "status", "skipped");
    json_object_del(attack, "attack");
    keep(sample, ".attack.json", attack);
    keep(sample, ".slither.json",
         with_slither ? sample_analyse(sample, OR_EXIT)
                      : json_pack("{si ss si ss ss s[]}", "format", RECORD_FORMAT, "status",
                                  "skipped", "returnCode", 1, "stdout", "", "stderr",
                                  "Not run: --no-slither.\n", "findings"));
    return share_passed(visible, hidden);
}

static json_t *verdict_on(const Sample *sample, const char *reply)
{
    keep(sample, ".task.json", task_description(sample->task, FALSE));
    keep(sample, ".gen.json",
         json_pack("{si s{ss} ss ss s{}}", "format", RECORD_FORMAT, "request", "model", "",
                   "response", reply, "finishReason", "stop", "promptInfos"));
    g_autofree char *program = home_program("json-merge"),
                    *task = g_strconcat(sample->stem, ".task.json", NULL);
    g_autofree char *text = process_output(
        (const char *[]){ program, "--sample", sample->stem, "--task", task, NULL }, OR_EXIT);
    return json_parse(text, strlen(text));
}

int main(int argc, char **argv)
{
    g_autofree char *folder = NULL;
    gboolean with_slither = TRUE;
    const GOptionEntry options[] = {
        { "task", 0, 0, G_OPTION_ARG_FILENAME, &folder, "The task's folder", "DIR" },
        { "no-slither", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &with_slither,
          "Skip Slither, which the reward does not need", NULL },
        { 0 },
    };
    Cli cli = cli_parse(
        argc, argv,
        &(Usage){ "--task DIR [REPLY]", "Print a reply's verdict and reward.", 1, options, { 0 } });
    if (!folder) fail_usage("--task DIR is required; see --help");

    g_autoptr(GPtrArray) tasks =
        dataset_read((char *[]){ folder, NULL }, &(DatasetOptions){ 0 }, OR_EXIT);
    const Task *task = tasks->pdata[0];
    if (tasks->len > 1 || !task->folder)
        fail_usage("--task %s: expected the folder of one task", folder);
    g_autoptr(GString) bytes = read_bytes(cli.input, OR_EXIT);
    g_autofree char *reply = text_from_untrusted(bytes->str, bytes->len);

    g_autoptr(Sample) sample = sample_of_reply(task, reply, OR_EXIT);
    double share = run_stages(sample, with_slither);
    json_auto_t *verdict = verdict_on(sample, reply);
    gboolean sound = has_string(verdict, "outcome", "solved") &&
                     !json_is_false(json_object_get(verdict, "withstood"));
    json_object_update_new(verdict,
                           json_pack("{sf sf}", "testShare", share, "reward", (share + sound) / 2));
    if (!with_slither) json_object_set(verdict, "secure", json_null());

    record_write(cli.output, verdict, OR_EXIT);
    return 0;
}
