/* sol-review: sol-scan, sol-triage, sol-explain, sol-fix and sol-render in a row. */
#include "base/cli.h"
#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "lib/review.h"
#include "lib/scan.h"
#include "models/ask.h"

#include <stdlib.h>

typedef struct {
    const char *tool, *flag;
    const GOptionEntry *options[7];
    gboolean may_be_partial;
} Step;

/* Returns the tool's status if that is 0, the gate's, or that of a partial review, which it has
 * written. Any other is ours too. */
static int run_step(const Step *step, char *const *inputs, const char *output)
{
    g_autofree char *program = home_program(step->tool);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, program, "-o", output ? output : "-", step->flag, NULL);
    for (const GOptionEntry *const *options = step->options; *options; options++)
        cli_pass_options(builder, *options);
    for (; *inputs; inputs++) {
        g_autofree char *operand = g_strconcat(**inputs == '-' ? "./" : "", *inputs, NULL);
        g_strv_builder_add(builder, operand);
    }
    g_auto(GStrv) command = g_strv_builder_end(builder);
    int status = process_run(command, OR_EXIT);
    if (status != 0 && status != EXIT_GATE && !(step->may_be_partial && file_exists(output)))
        exit(status);
    return status;
}

int main(int argc, char **argv)
{
    static ReviewSettings settings = DEFAULT_REVIEW_SETTINGS;
    static Asker asker;
    static Scope scope;
    static Compiler compiler;
    Limits limits = SCAN_LIMITS;
    gboolean explain = TRUE, fix = FALSE;
    g_autofree char *patch = NULL, *saved = NULL;
    const GOptionEntry options[] = {
        { "no-explain", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &explain,
          "Ask the model for no explanation", NULL },
        { "fix", 0, 0, G_OPTION_ARG_NONE, &fix, "Ask the model for patches, and check them", NULL },
        { "patch", 0, 0, G_OPTION_ARG_FILENAME, &patch, "The same, also writing the diff to FILE",
          "FILE" },
        { "save", 0, 0, G_OPTION_ARG_FILENAME, &saved, "Keep the review, for sol-render", "FILE" },
        { 0 },
    };
    Cli cli = cli_parse(
        argc, argv,
        &(Usage){ "PATH...",
                  "Review Solidity with Slither and a local model.",
                  G_MAXINT,
                  options,
                  { TRIAGE_OPTIONS(&settings), FORMAT_OPTIONS(&settings), SINCE_OPTIONS(&settings),
                    PARTIAL_OPTIONS(&settings), FIX_OPTIONS(&settings), ASK_OPTIONS(&asker),
                    SCAN_OPTIONS(&scope, &compiler), LIMIT_OPTIONS(&limits) } });
    if (!cli.input) fail_usage("PATH is required; see --help");
    review_settings_check(&settings, OR_EXIT);

    g_autofree char *scan = scratch_path("scan", OR_EXIT),
                    *review = scratch_path("review", OR_EXIT);
    char *const so_far[] = { review, NULL };
    run_step(&(Step){ "sol-scan",
                      explain ? NULL : "--no-briefings",
                      { SCAN_OPTIONS(&scope, &compiler), SINCE_OPTIONS(&settings),
                        PARTIAL_OPTIONS(&settings), LIMIT_OPTIONS(&limits) },
                      TRUE },
             cli.operands, scan);
    int gate = run_step(&(Step){ "sol-triage", NULL, { TRIAGE_OPTIONS(&settings) }, TRUE },
                        (char *[]){ scan, NULL }, review);
    if (explain)
        run_step(&(Step){ "sol-explain", .options = { ASK_OPTIONS(&asker) } }, so_far, review);
    if (fix || patch)
        run_step(&(Step){ "sol-fix", .options = { FIX_OPTIONS(&settings), ASK_OPTIONS(&asker),
                                                  LIMIT_OPTIONS(&limits) } },
                 so_far, review);

    g_autoptr(Review) result = saved ? review_read(review, OR_EXIT) : NULL;
    if (saved) record_write(saved, result->record, OR_EXIT);
    if (patch) run_step(&(Step){ "sol-render", .flag = "--format=diff" }, so_far, patch);
    run_step(&(Step){ "sol-render", .options = { FORMAT_OPTIONS(&settings) } }, so_far, cli.output);
    return gate;
}
