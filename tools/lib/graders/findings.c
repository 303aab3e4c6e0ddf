#include "findings.h"

#include "base/error.h"

const char *const IMPACT_NAMES[IMPACT_COUNT] = { "High", "Medium", "Low", "Informational",
                                                 "Optimization" };

Impact finding_impact(const json_t *finding)
{
    for (Impact impact = 0; impact < IMPACT_COUNT; impact++)
        if (has_string(finding, "impact", IMPACT_NAMES[impact])) return impact;
    fail("%s: unknown impact '%s'", get_string(finding, "check"), get_string(finding, "impact"));
}

gboolean analysis_is_clean(const json_t *analysis, Impact least, const json_t *allowed)
{
    FOR_EACH_ITEM (finding, json_object_get(analysis, "findings"))
        if (finding_impact(finding) <= least &&
            !array_has_string(allowed, get_string(finding, "check")))
            return FALSE;
    return has_string(analysis, "status", "analysed");
}

static int compare_findings(gconstpointer left, gconstpointer right)
{
    const json_t *a = *(json_t *const *)left, *b = *(json_t *const *)right;
    int order = (int)finding_impact(a) - (int)finding_impact(b);
    if (!order) order = strcmp(get_string(a, "check"), get_string(b, "check"));
    if (!order) order = strcmp(get_string(a, "file"), get_string(b, "file"));
    if (!order) order = (int)(get_integer(a, "line") - get_integer(b, "line"));
    return order ? order : strcmp(get_string(a, "description"), get_string(b, "description"));
}

void findings_sort(json_t *findings)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    FOR_EACH_ITEM (finding, findings) g_ptr_array_add(sorted, json_incref(finding));
    g_ptr_array_sort(sorted, compare_findings);
    for (guint i = 0; i < sorted->len; i++) json_array_set_new(findings, i, sorted->pdata[i]);
}
