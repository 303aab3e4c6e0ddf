/* sol-task: a file or a project in; tasks that are graded by the project's own tests out. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "making.h"
#include "tasks/task.h"

static char *name_of(const char *target)
{
    char *name = g_filename_display_basename(target);
    name[strlen(name) - strlen(".sol")] = '\0';
    return name;
}

/* Files of one name in two folders get those folders' names too. */
static char *name_among(const json_t *targets, const char *target)
{
    g_autofree char *name = name_of(target), *parent = g_path_get_dirname(target),
                    *folder = g_filename_display_basename(parent);
    int alike = 0;
    FOR_EACH_ITEM (other, targets)
        alike +=
            g_ascii_strcasecmp(strrchr(json_string_value(other), '/'), strrchr(target, '/')) == 0;
    return alike > 1 ? g_strconcat(name, "-", folder, NULL) : g_steal_pointer(&name);
}

static gboolean make_and_tell(const Order *order, FILE *out)
{
    g_autoptr(GError) reason = NULL;
    gboolean safe = task_name_is_safe(order->name) && !g_str_equal(order->name, "helpers");
    g_autofree char *report = safe ? make_task(order, &reason) : NULL,
                    *printable = report ? text_printable_lines(report) : NULL;
    if (printable) fputs(printable, out);
    fflush(out);
    if (!report)
        warning("%s: no task: %s", survey_name(order->survey, order->target),
                safe ? reason->message : "its name cannot be a task's; choose a NAME");
    return report != NULL;
}

int main(int argc, char **argv)
{
    static Survey survey;
    g_autofree char *dataset = NULL, *name = NULL, *all_tests = NULL;
    Order order = { &survey, .limits = DEFAULT_LIMITS };
    const GOptionEntry options[] = {
        { "directory", 'd', 0, G_OPTION_ARG_FILENAME, &dataset, "The dataset to add to (tasks)",
          "DIR" },
        { "name", 0, 0, G_OPTION_ARG_FILENAME, &name, "Of one file's task, in place of the file's",
          "NAME" },
        { "all-tests", 0, 0, G_OPTION_ARG_FILENAME, &all_tests,
          "Take tests that are slow to compile too (no)", "yes|no" },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "FILE.sol|FOLDER",
                                  "Make tasks from a Foundry or Hardhat project.",
                                  1,
                                  options,
                                  { LIMIT_OPTIONS(&order.limits) } });
    if (!cli.input) fail_usage("a file or a folder of a project is required; see --help");
    if (all_tests && !g_strv_contains((const char *[]){ "yes", "no", NULL }, all_tests))
        fail_usage("ALL_TESTS=%s: expected yes or no", all_tests);
    order.all_tests = g_strcmp0(all_tests, "yes") == 0;
    order.dataset = dataset ? dataset : "tasks";

    survey = survey_open(cli.input);
    json_auto_t *targets = survey_targets(&survey, cli.input);
    if (json_array_size(targets) == 0)
        fail("%s: holds no Solidity with code among its project's sources", cli.input);
    if (name && json_array_size(targets) > 1) fail_usage("NAME is for one file");

    Output output = output_open(cli.output, OR_EXIT);
    size_t made = 0;
    FOR_EACH_ITEM (target, targets) {
        g_autofree char *own = name_among(targets, json_string_value(target));
        order.target = json_string_value(target);
        order.name = name ? name : own;
        made += (size_t)make_and_tell(&order, output.stream);
    }
    if (made)
        fprintf(output.stream,
                "Made %zu of %zu. To see how far to trust them: make check-dataset DATASET=%s\n",
                made, json_array_size(targets), order.dataset);
    output_close(&output, OR_EXIT);
    return made ? 0 : EXIT_FAILURE;
}
