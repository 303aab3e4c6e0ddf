/* audit-task: what an agent sees of a task or a variant, or the audit that earns full marks. */
#include "base/cli.h"
#include "base/files.h"
#include "lib/views.h"

static void write_ids(const AuditChoice *choice, const char *path)
{
    g_autoptr(GArray) picks = choice_tasks(choice, OR_EXIT);
    Output output = output_open(path, OR_EXIT);
    for (guint i = 0; i < picks->len; i++)
        fprintf(output.stream, "%s\n", g_array_index(picks, Pick, i).id);
    output_close(&output, OR_EXIT);
}

static json_t *played_right(const Episode *episode, gboolean remembered)
{
    const Variant *variant = episode->report ? episode->report->variant : NULL;
    if (remembered && !variant) fail_usage("--remembered is for the report mode");
    json_t *record = pick_record(&episode->pick);
    json_object_set_new(record, "actions",
                        variant
                            ? variant_audit(variant, remembered ? G_MAXUINT32 : variant->present)
                            : trial_reference(episode->trial));
    return record;
}

int main(int argc, char **argv)
{
    static AuditChoice choice = { .seed = NO_SEED };
    gboolean list = FALSE, reference = FALSE, remembered = FALSE;
    const GOptionEntry options[] = {
        { "list", 0, 0, G_OPTION_ARG_NONE, &list, "Only list the tasks", NULL },
        { "reference", 0, 0, G_OPTION_ARG_NONE, &reference, "Print the right audit instead", NULL },
        { "remembered", 0, 0, G_OPTION_ARG_NONE, &remembered,
          "Print an audit of all listed flaws, present or not", NULL },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "--task ID",
                                  "Print an audit task as an agent sees it.",
                                  0,
                                  options,
                                  { DATASET_OPTIONS(&choice), EPISODE_OPTIONS(&choice) } });
    if (list) {
        write_ids(&choice, cli.output);
        return 0;
    }

    Pick pick;
    choice_pick(&choice, &pick, OR_EXIT);
    g_autoptr(Episode) episode = episode_new(&pick, USUAL_PROSE_CREDIT, OR_EXIT);

    json_auto_t *record =
        reference || remembered ? played_right(episode, remembered) : episode_observation(episode);
    record_write(cli.output, record, OR_EXIT);
    return 0;
}
