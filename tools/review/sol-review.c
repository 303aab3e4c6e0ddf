/* sol-review: sol-scan, sol-triage, sol-explain, sol-fix and sol-render in a row. */
#include "base/cli.h"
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
} Step;

/* Returns the tool's status if that is 0 or the gate's; any other is ours too. */
static int run_step(const Step *step, const char *input, const char *output)
{
    g_autofree char *program = home_program(step->tool);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, program, "-o", output ? output : "-", step->flag, NULL);
    for (const GOptionEntry *const *options = step->options; *options; options++)
        cli_pass_options(builder, *options);
    g_autofree char *operand = g_strconcat(*input == '-' ? "./" : "", input, NULL);
    g_strv_builder_add(builder, operand);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    int status = process_run(command, OR_EXIT);
    if (status != 0 && status != EXIT_GATE) exit(status);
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
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "PATH",
                                  "Review Solidity with Slither and a local model.",
                                  1,
                                  options,
                                  { TRIAGE_OPTIONS(&settings), FORMAT_OPTIONS(&settings),
                                    FIX_OPTIONS(&settings), ASK_OPTIONS(&asker),
                                    SCAN_OPTIONS(&scope, &compiler), LIMIT_OPTIONS(&limits) } });
    if (!cli.input) fail_usage("PATH is required; see --help");
    review_settings_check(&settings, OR_EXIT);

    g_autofree char *review = scratch_path("review", OR_EXIT);
    run_step(&(Step){ "sol-scan",
                      explain ? NULL : "--no-briefings",
                      { SCAN_OPTIONS(&scope, &compiler), LIMIT_OPTIONS(&limits) } },
             cli.input, review);
    int gate =
        run_step(&(Step){ "sol-triage", NULL, { TRIAGE_OPTIONS(&settings) } }, review, review);
    if (explain) run_step(&(Step){ "sol-explain", NULL, { ASK_OPTIONS(&asker) } }, review, review);
    if (fix || patch)
        run_step(&(Step){ "sol-fix",
                          NULL,
                          { FIX_OPTIONS(&settings), ASK_OPTIONS(&asker), LIMIT_OPTIONS(&limits) } },
                 review, review);

    g_autoptr(Review) result = saved ? review_read(review, OR_EXIT) : NULL;
    if (saved) record_write(saved, result->record, OR_EXIT);
    if (patch) run_step(&(Step){ "sol-render", "--format=diff", { 0 } }, review, patch);
    run_step(&(Step){ "sol-render", NULL, { FORMAT_OPTIONS(&settings) } }, review, cli.output);
    return gate;
}
