#include "findings.h"

#include "base/fields.h"

const char *const IMPACT_NAMES[IMPACT_COUNT] = { "High", "Medium", "Low", "Informational",
                                                 "Optimization" };

static gboolean read_element(Element *element, const json_t *record, const char *subject,
                             GError **error)
{
    element->name = ""; /* Slither leaves some variables unnamed */
    const Field fields[] = {
        FIELD("type", &element->type),        OPTIONAL_FIELD("name", &element->name),
        FIELD("file", &element->file),        FIELD("scope", &element->scope),
        FIELD("start", &element->start),      FIELD("line", &element->line),
        FIELD("endLine", &element->end_line), { 0 },
    };
    return fields_read(record, fields, subject, "a finding's element", error);
}

static gboolean read_from_worker(Finding *finding, const char *subject, GError **error)
{
    const json_t *elements = NULL;
    const Field fields[] = {
        FIELD("id", &finding->id),
        FIELD("confidence", &finding->confidence),
        FIELD("about", &finding->about),
        FIELD("reference", &finding->reference),
        OPTIONAL_FIELD("ignored", &finding->ignored),
        FIELD("elements", &elements),
        { 0 },
    };
    if (!fields_read(finding->record, fields, subject, "a finding", error)) return FALSE;
    FOR_EACH_ITEM (record, elements) {
        Element *element = g_new0(Element, 1);
        g_ptr_array_add(finding->elements, element);
        if (!read_element(element, record, subject, error)) return FALSE;
    }
    return TRUE;
}

static gboolean read_from_scan(Finding *finding, const char *subject, GError **error)
{
    const Field fields[] = {
        FIELD("file", &finding->file),
        FIELD("scope", &finding->scope),
        FIELD("line", &finding->line),
        FIELD("endLine", &finding->end_line),
        FIELD("fingerprint", &finding->fingerprint),
        OPTIONAL_FIELD("briefing", &finding->briefing),
        { 0 },
    };
    return fields_read(finding->record, fields, subject, "a finding", error);
}

static gboolean read_finding(Finding *finding, FindingOrigin origin, const char *subject,
                             GError **error)
{
    const char *impact = "";
    const Field fields[] = {
        FIELD("check", &finding->check),
        FIELD("impact", &impact),
        FIELD("description", &finding->description),
        OPTIONAL_FIELD("entryPoints", &finding->entry_points),
        { 0 },
    };
    if (!fields_read(finding->record, fields, subject, "a finding", error)) return FALSE;
    while (!g_str_equal(impact, IMPACT_NAMES[finding->impact]))
        if (++finding->impact == IMPACT_COUNT)
            return refuse(error, "%s: unknown impact '%s'", finding->check, impact);
    if (origin == FROM_WORKER) return read_from_worker(finding, subject, error);
    return origin != FROM_SOL_SCAN || read_from_scan(finding, subject, error);
}

static Finding *finding_new(json_t *record)
{
    Finding *finding = g_new(Finding, 1);
    *finding = (Finding){ .record = json_incref(record),
                          .elements = g_ptr_array_new_with_free_func(g_free) };
    finding->id = finding->confidence = finding->about = finding->reference = "";
    finding->file = finding->scope = finding->fingerprint = "";
    return finding;
}

static void finding_free(gpointer data)
{
    Finding *finding = data;
    if (!finding) return; /* it has moved to another array */
    json_decref(finding->record);
    g_ptr_array_unref(finding->elements);
    g_free(finding);
}

GPtrArray *findings_new(void)
{
    return g_ptr_array_new_with_free_func(finding_free);
}

GPtrArray *findings_parse(const json_t *list, FindingOrigin origin, const char *subject,
                          GError **error)
{
    if (!json_is_array(list))
        return refuse_null(error, "%s: damaged: the findings are not a list", subject);
    g_autoptr(GPtrArray) findings = findings_new();
    FOR_EACH_ITEM (record, list) {
        Finding *finding = finding_new(record);
        g_ptr_array_add(findings, finding);
        if (!read_finding(finding, origin, subject, error)) return NULL;
    }
    return g_steal_pointer(&findings);
}

static int compare_findings(gconstpointer left, gconstpointer right)
{
    const Finding *a = *(Finding *const *)left, *b = *(Finding *const *)right;
    int order = (int)a->impact - (int)b->impact;
    if (!order) order = strcmp(a->check, b->check);
    if (!order) order = strcmp(a->file, b->file);
    if (!order) order = (int)(a->line - b->line);
    return order ? order : strcmp(a->description, b->description);
}

void findings_sort(GPtrArray *findings)
{
    g_ptr_array_sort(findings, compare_findings);
}

Analysis *analysis_parse(json_t *record, const char *subject, GError **error)
{
    const char *status = "", *report = "";
    const json_t *list = NULL;
    const Field fields[] = {
        FIELD("status", &status), FIELD("stderr", &report), FIELD("findings", &list), { 0 }
    };
    if (!fields_read(record, fields, subject, "Slither's analysis", error)) return NULL;
    GPtrArray *findings = findings_parse(list, FROM_SOL_SLITHER, subject, error);
    if (!findings) return NULL;
    Analysis *analysis = g_new(Analysis, 1);
    *analysis =
        (Analysis){ json_incref(record), g_str_equal(status, "analysed"), report, findings };
    return analysis;
}

void analysis_free(Analysis *analysis)
{
    json_decref(analysis->record);
    g_ptr_array_unref(analysis->findings);
    g_free(analysis);
}

json_t *finding_waivers(const Finding *finding)
{
    json_t *waivers = json_array();
    FOR_EACH_ITEM (name, finding->entry_points)
        if (json_is_string(name))
            json_array_append_new(waivers,
                                  json_sprintf("%s(%s)", finding->check, json_string_value(name)));
    if (json_array_size(waivers) == 0) json_array_append_new(waivers, json_string(finding->check));
    return waivers;
}

char *finding_waiver_line(const Finding *finding)
{
    GString *line = g_string_new(finding->check);
    FOR_EACH_ITEM (name, finding->entry_points)
        g_string_append_printf(line, "%s%s", name_index ? ", " : "(", json_string_value(name));
    if (json_array_size(finding->entry_points)) g_string_append_c(line, ')');
    return g_string_free(line, FALSE);
}

gboolean finding_is_allowed(const Finding *finding, const json_t *allowed)
{
    if (array_has_string(allowed, finding->check)) return TRUE;
    json_auto_t *needed = finding_waivers(finding);
    FOR_EACH_ITEM (waiver, needed)
        if (!array_has_string(allowed, json_string_value(waiver))) return FALSE;
    return TRUE;
}

gboolean analysis_is_clean(const Analysis *analysis, Impact least, const json_t *allowed)
{
    FOR_EACH (const Finding, finding, analysis->findings)
        if (finding->impact <= least && !finding_is_allowed(finding, allowed)) return FALSE;
    return analysis->analysed;
}
