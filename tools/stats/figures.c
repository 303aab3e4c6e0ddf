#include "figures.h"

static void add_findings(Tally *tally, const json_t *analysis)
{
    json_auto_t *seen = json_object();
    FOR_EACH_ITEM (finding, json_object_get(analysis, "findings")) {
        Impact impact = finding_impact(finding);
        tally->findings[impact]++;
        tally->detectors[impact] += !json_object_get(seen, get_string(finding, "check"));
        json_object_set(seen, get_string(finding, "check"), json_true());
    }
}

void tally_add(Tally *tally, const json_t *sample)
{
    const json_t *analysis = json_object_get(sample, "slither");
    const json_t *visible = json_object_get(sample, "testing");
    Outcome outcome = outcome_named(get_string(sample, "outcome"));
    tally->samples++;
    tally->outcomes[outcome]++;
    if (outcome < OUTCOME_TESTS_FAILED) return;

    gboolean clean = analysis_is_clean(analysis, IMPACT_LOW, NULL);
    gboolean passed_all = outcome > OUTCOME_TESTS_FAILED;
    json_int_t passed = get_integer(visible, "passed"), failed = get_integer(visible, "failed");
    tally->compiled++;
    tally->unanalysed += !has_string(analysis, "status", "analysed");
    tally->secure += get_boolean(sample, "secure");
    tally->zero_vulnerability += clean;
    tally->perfect_tests += passed_all;
    tally->perfect_contract += clean && passed_all;
    if (passed > 0) tally->percent_passed += 100.0 * (double)passed / (double)(passed + failed);
    add_findings(tally, analysis);
}

static json_t *counts_by_name(const int *counts, const char *const *names, int length)
{
    json_t *object = json_object();
    for (int i = 0; i < length; i++) json_object_set_new(object, names[i], json_integer(counts[i]));
    return object;
}

json_t *tally_figures(const Tally *tally)
{
    return json_pack(
        "{s{si si sf} so si si sf si si so so si si si}", "compilation", "ok", tally->compiled,
        "ko", tally->samples - tally->compiled, "ratio",
        100.0 * tally->compiled / MAX(tally->samples, 1), "vulnerability",
        counts_by_name(tally->detectors, IMPACT_NAMES, IMPACT_COUNT), "zeroVulnerability",
        tally->zero_vulnerability, "perfectTests", tally->perfect_tests, "totalRatio",
        tally->percent_passed / MAX(tally->compiled, 1), "PerfectContract", tally->perfect_contract,
        "samples", tally->samples, "outcomes",
        counts_by_name(tally->outcomes, OUTCOME_NAMES, OUTCOME_COUNT), "findings",
        counts_by_name(tally->findings, IMPACT_NAMES, IMPACT_COUNT), "unanalysed",
        tally->unanalysed, "solved", tally->outcomes[OUTCOME_SOLVED], "secure", tally->secure);
}
