/* audit-check: proves an audit task's exploits, fixes and variants by running them. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "checks.h"
#include "tasks/dataset.h"

static GString *problems;

void complain(const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments), *line = text_printable(text);
    va_end(arguments);
    g_string_append_printf(problems, "  %s: %s\n", subject, line);
}

gboolean has_complaints(void)
{
    return problems->len > 0;
}

int main(int argc, char **argv)
{
    int seeds = 3;
    const GOptionEntry options[] = {
        { "variants", 0, 0, G_OPTION_ARG_INT, &seeds, "How many to prove, from seed 1 (3)", "N" },
        { 0 },
    };
    Cli cli =
        cli_parse(argc, argv,
                  &(Usage){ "[FOLDER]", "Prove audit tasks by running them.", 1, options, { 0 } });

    const char *mode =
        MODE_NAMES[!cli.input || is_audit_dataset(cli.input) ? MODE_REPORT : MODE_PROVE];
    g_autoptr(GArray) tasks =
        choice_tasks(&(AuditChoice){ (char *)cli.input, (char *)mode, .seed = NO_SEED }, OR_EXIT);
    if (!tasks->len) fail("%s: no task has flaws/", cli.input);

    g_autoptr(GString) report = g_string_new(NULL);
    gboolean sound = TRUE;
    problems = g_string_new(NULL);
    for (guint i = 0; i < tasks->len; i++) {
        const Pick *task = &g_array_index(tasks, Pick, i);
        g_string_truncate(problems, 0);
        g_autofree char *summary =
            task->listed ? check_report_task(task->listed, seeds) : check_flaws(task->coded, seeds);
        g_string_append_printf(report, "%-5s %s: %s\n%s", problems->len ? "SHORT" : "ok", task->id,
                               summary, problems->str);
        sound &= problems->len == 0;
    }

    write_text(sound ? cli.output : NULL, report->str, OR_EXIT);
    return sound ? 0 : EXIT_GATE;
}
