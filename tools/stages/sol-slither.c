/* sol-slither: Slither's findings on what sol-compile produced. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "graders/compiler.h"
#include "graders/findings.h"
#include "graders/job.h"

enum { SLITHER_FOUND_SOMETHING = 255 };

/* Slither obeys these in comments. They are spoiled in place, so that no offset moves. */
static void disarm_suppressions(GString *compilation)
{
    const char *const markers[] = { "slither-disable", "@custom:security", NULL };
    for (const char *const *marker = markers; *marker; marker++)
        for (char *at = compilation->str; (at = strstr(at, *marker)); at++)
            at[strlen(*marker) - 1] = '_';
}

static gboolean only_in(const json_t *libraries, const json_t *result)
{
    const json_t *elements = json_object_get(result, "elements");
    FOR_EACH_ITEM (element, elements)
        if (!array_has_string(libraries, get_string(element, "file"))) return FALSE;
    return json_array_size(elements) > 0;
}

static json_t *finding_of(const json_t *result)
{
    json_t *finding = json_object();
    const json_t *first = json_array_get(json_object_get(result, "elements"), 0);
    g_autofree char *description = text_printable_lines(get_string(result, "description"));
    copy_member(finding, result, "check");
    copy_member(finding, result, "impact");
    copy_member(finding, result, "confidence");
    json_object_set_new(finding, "description", json_string(description));
    copy_member(finding, first, "file");
    copy_member(finding, first, "line");
    copy_member(finding, result, "elements");
    copy_member(finding, result, "reference");
    return finding;
}

static json_t *sorted_findings(const json_t *results, const json_t *libraries)
{
    json_t *findings = json_array();
    FOR_EACH_ITEM (result, results)
        if (!only_in(libraries, result)) json_array_append_new(findings, finding_of(result));
    findings_sort(findings);
    return findings;
}

/* Laid out as Slither prints it: scripts count its Reference lines. */
static char *readable_report(const json_t *findings)
{
    GString *report = g_string_new(NULL);
    const char *previous = "";
    FOR_EACH_ITEM (finding, findings) {
        const char *check = get_string(finding, "check");
        if (!g_str_equal(check, previous))
            g_string_append_printf(report, "INFO:Detectors:\nDetector: %s\n", check);
        g_string_append(report, get_string(finding, "description"));
        if (!has_string(json_array_get(findings, finding_index + 1), "check", check))
            g_string_append_printf(report, "Reference: %s\n", get_string(finding, "reference"));
        previous = check;
    }
    g_string_append_printf(report, "INFO:Slither:%s analyzed, %zu result(s) found\n", SAMPLE_SOURCE,
                           json_array_size(findings));
    return g_string_free(report, FALSE);
}

static json_t *new_record(const char *status, int code, const char *report, json_t *findings)
{
    return json_pack("{si ss si ss ss so}", "format", RECORD_FORMAT, "status", status, "returnCode",
                     code, "stdout", "", "stderr", report, "findings", findings);
}

static json_t *analyse(GString *compilation, const json_t *summary, const char *name)
{
    if (!has_string(summary, "status", "compiled"))
        return new_record("skipped", 1, "Not analysed: nothing was compiled.\n", json_array());
    disarm_suppressions(compilation);
    g_autoptr(Job) job = job_run(WORKER_SLITHER, compilation->str, name);
    if (job->stopped) {
        g_autofree char *cause = text_printable(job->stopped);
        g_autofree char *report = g_strdup_printf("Slither was stopped: %s\n", cause);
        return new_record("unanalysed", 1, report, json_array());
    }
    json_auto_t *results = slice_parse(job->answer);
    if (!json_is_array(results)) fail("%s: Slither's answer is not a list of findings", name);
    json_t *findings = sorted_findings(results, json_object_get(summary, "libraries"));
    g_autofree char *report = readable_report(findings);
    return new_record("analysed", json_array_size(findings) ? SLITHER_FOUND_SOMETHING : 0, report,
                      findings);
}

int main(int argc, char **argv)
{
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[FILE.solc.json]",
                                  "List Slither's findings on a compilation.",
                                  1,
                                  NULL,
                                  { JOB_OPTIONS } });
    g_autoptr(GString) compilation = read_bytes(cli.input, OR_EXIT);
    json_auto_t *summary = compilation_summary(compilation->str, cli.input);
    json_auto_t *record = analyse(compilation, summary, input_name(cli.input));
    record_write(cli.output, record, OR_EXIT);
    return 0;
}
