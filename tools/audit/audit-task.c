/* audit-task: what an agent sees of a task or a variant, or the audit that earns full marks. */
#include "base/cli.h"
#include "base/files.h"
#include "lib/views.h"

static void write_ids(const char *dataset, const char *path)
{
    const GPtrArray *tasks = audit_tasks_read(dataset, OR_EXIT);
    Output output = output_open(path, OR_EXIT);
    for (guint i = 0; i < tasks->len; i++)
        fprintf(output.stream, "%s\n", ((AuditTask *)tasks->pdata[i])->id);
    output_close(&output, OR_EXIT);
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
        write_ids(choice.dataset, cli.output);
        return 0;
    }

    g_autoptr(Episode) episode =
        episode_new(audit_chosen_task(&choice, OR_EXIT), choice.seed, USUAL_PROSE_CREDIT, OR_EXIT);
    const Variant *variant = episode->variant;

    json_auto_t *record =
        reference || remembered
            ? json_pack(
                  "{si ss so so}", "format", RECORD_FORMAT, "task_id", variant->task->id, "seed",
                  variant->seed == NO_SEED ? json_null() : json_integer(variant->seed), "actions",
                  variant_audit(variant, remembered ? G_MAXUINT32 : variant->present))
            : episode_observation(episode);
    record_write(cli.output, record, OR_EXIT);
    return 0;
}
