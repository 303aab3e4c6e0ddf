/* audit-agent: the baseline. It has a model play an episode, and never looks at a reward before the
 * end. */
#include "base/cli.h"
#include "play.h"

#include <stdlib.h>

char *ask(const Asker *asker, const char *prompt, int seed)
{
    json_auto_t *reply = ask_model(asker, prompt, seed, OR_EXIT);
    if (!reply) exit(EXIT_FAILURE); /* a server's fault is not the model's score */
    return answer_in(reply);
}

static char *setting(const char *name)
{
    const char *value = g_getenv(name);
    return value && *value ? g_strdup(value) : NULL;
}

int main(int argc, char **argv)
{
    static Environment environment;
    static AuditChoice choice = { .seed = NO_SEED };
    double prose_credit = USUAL_PROSE_CREDIT;
    g_autofree char *name = NULL;
    const GOptionEntry options[] = {
        { "name", 0, 0, G_OPTION_ARG_FILENAME, &name,
          "To file the episode under, instead of the model's", "NAME" },
        { 0 },
    };
    static Asker asker;
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "--task ID",
                                  "Have a model play an audit episode.",
                                  0,
                                  options,
                                  { EPISODE_OPTIONS(&choice), DATASET_OPTIONS(&choice),
                                    REWARD_OPTIONS(&prose_credit), ASK_OPTIONS(&asker) } });
    prose_credit_check(prose_credit, OR_EXIT);
    if (!asker.settings.model) asker.settings.model = setting("MODEL_NAME");
    Mode mode = MODE_REPORT;
    choice_check(&choice, &mode, OR_EXIT);
    if (!asker.settings.model || (!choice.task && mode == MODE_REPORT))
        fail_usage("--task ID is required, and -m MODEL or $MODEL_NAME; see --help");
    if (!asker.settings.api && !asker.settings.host &&
        (asker.settings.host = setting("API_BASE_URL"))) {
        asker.settings.api = g_strdup("openai");
        if (g_getenv("HF_TOKEN")) asker.settings.key_variable = g_strdup("HF_TOKEN");
    }

    g_autofree char *url = setting("ENV_URL");
    if (choice.seed == NO_SEED && (mode != MODE_REPORT || g_str_equal(choice.task, ANY_TASK)))
        choice.seed = g_random_int_range(0, G_MAXINT32); /* here, so that the record has it */
    if (!choice.mode) choice.mode = (char *)MODE_NAMES[mode];
    environment = environment_open(url, &choice, prose_credit);

    (mode == MODE_REPORT  ? play_report
     : mode == MODE_PROVE ? play_prove
                          : play_write)(&asker, &environment);
    json_decref(environment_step(&environment, "finalize", json_object()));

    json_auto_t *record =
        json_pack("{si ss ss ss so sO sO sO}", "format", RECORD_FORMAT, "model",
                  name ? name : asker.settings.model, "mode", choice.mode, "task_id",
                  get_string(environment.observation, "task_id"), "seed",
                  choice.seed == NO_SEED ? json_null() : json_integer(choice.seed), "score",
                  json_object_get(environment.reward, "score"), "reward", environment.reward,
                  "actions", environment.actions);
    record_write(cli.output, record, OR_EXIT);
    return 0;
}
