/* sol-fix: asks a model for a patch to each finding, and keeps those that pass every check. */
#include "../lib/context.h"
#include "../lib/triage.h"
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "checks.h"
#include "diff.h"
#include "models/ask.h"
#include "solidity/splice.h"
#include "trial.h"

#define REQUEST                                                                                    \
    "\nFix this finding. Reply with one Solidity code block that holds each function that you "    \
    "change, whole, and any "                                                                      \
    "member that you add. Keep what the functions do, their signatures, and the order of the "     \
    "state variables. "                                                                            \
    "Do not add Slither comments.\n"

static char *optional(const json_t *origin, const char *key)
{
    return (char *)json_string_value(json_object_get(origin, key));
}

static Workshop workshop_for(const json_t *origin)
{
    if (optional(origin, "encoding")) fail_usage("fixes need sources in UTF-8, as a diff is");
    chosen_compiler = (Compiler){ optional(origin, "solcVersion"), optional(origin, "solc"), NULL };
    compiler_check(&chosen_compiler);
    Project *project = project_open(
        get_string(origin, "target"),
        &(Scope){ get_boolean(origin, "tests"), get_boolean(origin, "dependencies"), NULL });
    Workshop workshop = { project, scan_project(project, TRUE, TRUE, NULL), json_object(), TRUE,
                          triage.test_command ? triage.test_command : tests_command(project) };
    /* Loose files may need settings that nothing states before solc can generate their code. */
    g_autoptr(GError) error = NULL;
    workshop.generate_code = workshop.scan != NULL;
    if (!workshop.scan) workshop.scan = scan_project(project, FALSE, TRUE, &error);
    if (error) fail_scanning(project->target, error);
    return workshop;
}

static json_t *unfixed(const char *reason, int tries)
{
    g_autofree char *text = text_printable_lines(reason);
    return json_pack("{ss ss si}", "status", "none", "reason", text, "tries", tries);
}

static json_t *fix(Workshop *workshop, const json_t *reported)
{
    const json_t *finding = finding_now(workshop, reported);
    if (!finding)
        return json_object_size(workshop->changed)
                   ? json_pack("{ss}", "status", "covered")
                   : unfixed("the sources have changed since the scan", 0);
    g_autoptr(Outline) outline =
        outline_new(json_array_get(workshop->scan->units, (size_t)get_integer(finding, "unit")));
    g_autofree char *briefing = finding_briefing(outline, finding);
    g_autofree char *path =
        g_build_filename("/", workshop->scan->base, get_string(finding, "file"), NULL);
    g_autofree char *contract =
        g_strndup(get_string(finding, "scope"), strcspn(get_string(finding, "scope"), "."));
    g_autoptr(GString) prompt = g_string_new(NULL);
    g_string_printf(prompt, "%s%s", briefing, REQUEST);
    for (int try = 1;; try++) {
        json_auto_t *reply = ask_model(prompt->str, try - 1);
        if (!reply) return unfixed("the model could not be asked", try - 1);
        g_autofree char *answer = answer_in(reply);
        g_autofree char *text =
            splice_patch(get_string(workshop->project->texts, path), contract, answer);
        g_autoptr(GError) error = NULL;
        json_t *checks = text ? try_patch(workshop, finding, text, &error) : NULL;
        if (checks)
            return json_pack("{ss so si}", "status", "checked", "checks", checks, "tries", try);
        const char *reason = error ? error->message : "holds no whole function";
        if (try >= triage.fix_tries) return unfixed(reason, try);
        g_string_printf(prompt, "%s\nYour last reply was:\n\n%s\n\nIt was rejected: %.3000s\n%s",
                        briefing, answer, reason, REQUEST);
    }
}

static json_t *patch_of(const Workshop *workshop, const char *folder)
{
    g_autoptr(GString) patch = g_string_new(NULL);
    FOR_EACH_MEMBER (path, text, workshop->changed) {
        g_autofree char *diff = diff_of(path, path_within(path, folder), json_string_value(text));
        g_string_append(patch, diff);
    }
    return json_string(patch->str);
}

static void fix_all(json_t *review)
{
    static Workshop workshop;
    const json_t *origin = json_object_get(review, "origin"),
                 *findings = json_object_get(review, "findings");
    workshop = workshop_for(origin);
    g_autoptr(GError) broken = NULL;
    if (workshop.test_command &&
        !tests_pass(workshop.project, workshop.test_command, NULL, &broken))
        g_prefix_error(&broken, "no patch can be checked, as even without one ");
    FOR_EACH_ITEM (finding, findings) {
        if (!broken)
            warning("[%zu/%zu] %s in %s", finding_index + 1, json_array_size(findings),
                    get_string(finding, "check"), get_string(finding, "file"));
        json_object_set_new(finding, "fix",
                            broken ? unfixed(broken->message, 0) : fix(&workshop, finding));
    }
    json_object_set_new(review, "patch", patch_of(&workshop, get_string(origin, "folder")));
}

int main(int argc, char **argv)
{
    job_limits = SCAN_LIMITS;
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[SCAN.json]",
                                  "Ask a model for patches, and check them.",
                                  1,
                                  FIX_OPTIONS,
                                  { ASK_OPTIONS, JOB_OPTIONS } });
    triage_check();

    json_auto_t *review = review_read(cli.input);

    if (json_array_size(json_object_get(review, "findings"))) fix_all(review);

    record_write(cli.output, review, OR_EXIT);
    return 0;
}
