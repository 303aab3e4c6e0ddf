#include "findings.h"

#include "cli.h"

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
