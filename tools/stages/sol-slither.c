/* sol-slither: Slither's findings on what sol-compile produced. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "graders/compiler.h"
#include "graders/findings.h"
#include "graders/slither.h"
#include "lib/twins.h"

enum { SLITHER_FOUND_SOMETHING = 255 };

/* Slither obeys these in comments. They are spoiled in place, so that no offset moves. */
static void disarm_suppressions(GString *compilation)
{
    const char *const markers[] = { "slither-disable", "@custom:security", NULL };
    for (const char *const *marker = markers; *marker; marker++)
        for (char *at = compilation->str; (at = strstr(at, *marker)); at++)
            at[strlen(*marker) - 1] = '_';
}

/* In a task's context, a finding belongs where its first element is. */
static gboolean is_anothers(const json_t *compilation, const Finding *finding)
{
    FOR_EACH (const Element, element, finding->elements) {
        if (!array_has_string(json_object_get(compilation, "libraries"), element->file))
            return FALSE;
        if (json_object_get(compilation, "place")) break;
    }
    return finding->elements->len > 0;
}

/* Makes its description printable, and places it at its first element. */
static void prepare_for_output(Finding *finding)
{
    const Element *first = finding->elements->len ? finding->elements->pdata[0] : NULL;
    g_autofree char *description = text_printable_lines(finding->description);
    json_object_set_new(finding->record, "description", json_string(description));
    finding->description = get_string(finding->record, "description");
    if (!first) return;
    finding->file = first->file;
    finding->line = first->line;
}

static GPtrArray *sorted_findings(const json_t *results, const json_t *compilation,
                                  const char *name)
{
    GPtrArray *findings = findings_parse(results, FROM_WORKER, name, OR_EXIT);
    for (guint i = findings->len; i-- > 0;)
        if (is_anothers(compilation, findings->pdata[i])) g_ptr_array_remove_index(findings, i);
    FOR_EACH (Finding, finding, findings) prepare_for_output(finding);
    findings_sort(findings);
    return findings;
}

static json_t *list_of(const GPtrArray *findings)
{
    json_t *list = json_array();
    FOR_EACH (const Finding, finding, findings) {
        json_t *entry = json_pack("{ss ss ss ss}", "check", finding->check, "impact",
                                  IMPACT_NAMES[finding->impact], "confidence", finding->confidence,
                                  "description", finding->description);
        if (finding->elements->len)
            json_object_update_new(
                entry, json_pack("{ss sI}", "file", finding->file, "line", finding->line));
        copy_member(entry, finding->record, "elements");
        copy_member(entry, finding->record, "entryPoints");
        copy_member(entry, finding->record, "reference");
        json_array_append_new(list, entry);
    }
    return list;
}

static gboolean has_check_at(const GPtrArray *findings, guint index, const char *check)
{
    return index < findings->len && g_str_equal(((Finding *)findings->pdata[index])->check, check);
}

/* Laid out as Slither prints it: scripts count its Reference lines. */
static char *readable_report(const GPtrArray *findings, const char *place)
{
    GString *report = g_string_new(NULL);
    FOR_EACH (const Finding, finding, findings) {
        if (finding_index == 0 || !has_check_at(findings, finding_index - 1, finding->check))
            g_string_append_printf(report, "INFO:Detectors:\nDetector: %s\n", finding->check);
        g_string_append(report, finding->description);
        if (!has_check_at(findings, finding_index + 1, finding->check))
            g_string_append_printf(report, "Reference: %s\n", finding->reference);
    }
    g_string_append_printf(report, "INFO:Slither:%s analyzed, %u result(s) found\n", place,
                           findings->len);
    return g_string_free(report, FALSE);
}

static json_t *new_record(const char *status, int code, const char *report, json_t *findings)
{
    return json_pack("{si ss si ss ss so}", "format", RECORD_FORMAT, "status", status, "returnCode",
                     code, "stdout", "", "stderr", report, "findings", findings);
}

static json_t *analyse(GString *compilation, const json_t *summary, const Limits *limits,
                       const char *name)
{
    if (!has_string(summary, "status", "compiled"))
        return new_record("skipped", 1, "Not analysed: nothing was compiled.\n", json_array());
    disarm_suppressions(compilation);
    json_auto_t *answer = slither_run(compilation->str, limits, name, OR_EXIT);
    const json_t *gap = json_array_get(json_object_get(answer, "gaps"), 0);
    if (gap || json_object_get(answer, "stopped")) {
        g_autofree char *cause =
            text_printable(gap ? get_string(gap, "reason") : get_string(answer, "stopped"));
        g_autofree char *report = g_strdup_printf("Slither was stopped: %s\n", cause);
        return new_record("unanalysed", 1, report, json_array());
    }
    g_autoptr(GPtrArray) findings =
        sorted_findings(json_object_get(answer, "findings"), summary, name);
    g_autofree char *report = readable_report(findings, compilation_place(summary));
    return new_record("analysed", findings->len ? SLITHER_FOUND_SOMETHING : 0, report,
                      list_of(findings));
}

int main(int argc, char **argv)
{
    Limits limits = DEFAULT_LIMITS;
    g_autofree char *twins = NULL;
    const GOptionEntry options[] = { TWINS_OPTION(&twins), { 0 } };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[FILE.solc.json]",
                                  "List Slither's findings on a compilation.",
                                  1,
                                  options,
                                  { LIMIT_OPTIONS(&limits) } });
    if (twins_copy_result(twins, &cli, OR_EXIT)) return 0;

    g_autoptr(GString) compilation = read_bytes(cli.input, OR_EXIT);
    json_auto_t *summary = compilation_summary(compilation->str, cli.input, OR_EXIT);
    json_auto_t *record = analyse(compilation, summary, &limits, input_name(cli.input));
    record_write(cli.output, record, OR_EXIT);
    return 0;
}
