/* sol-triage: keeps the findings that are new and grave enough, and is the gate. */
#include "base/cli.h"
#include "base/files.h"
#include "lib/triage.h"

/* Its fingerprints, as keys. */
static json_t *read_baseline(const char *path)
{
    g_autofree char *text = text_read(path, NULL, OR_EXIT);
    json_error_t error;
    json_auto_t *baseline = json_loads(text, 0, &error);
    if (!baseline) fail("%s: line %d: %s", path, error.line, error.text);
    record_check(baseline, path, "a baseline", "findings", OR_EXIT);
    json_t *known = json_object();
    FOR_EACH_ITEM (finding, json_object_get(baseline, "findings"))
        json_object_set(known, get_string(finding, "fingerprint"), json_true());
    return known;
}

/* All severities, so that a stricter gate later finds nothing new. No lines, so that it diffs well.
 */
static void write_baseline(const char *path, const json_t *findings)
{
    json_t *entries = json_array();
    FOR_EACH_ITEM (finding, findings) {
        json_t *entry = json_object();
        const char *const kept[] = { "fingerprint", "check", "impact", "scope", NULL };
        for (const char *const *key = kept; *key; key++) copy_member(entry, finding, *key);
        json_array_append_new(entries, entry);
    }
    json_auto_t *baseline = json_pack("{si so}", "format", RECORD_FORMAT, "findings", entries);
    record_write_readable(path, baseline, OR_EXIT);
}

/* Returns whether the gate trips. A finding that trips it is always shown. */
static gboolean sort_out(json_t *review, const json_t *known)
{
    const char *level =
        triage.fail_on ? triage.fail_on : get_string(json_object_get(review, "origin"), "failOn");
    Impact gate = g_str_equal(level, "pedantic") ? IMPACT_OPTIMIZATION : impact_named(level);
    Impact least = impact_named(triage.min_severity ? triage.min_severity : "medium");
    if (gate != IMPACT_COUNT) least = MAX(least, gate);
    json_t *kept = json_array(), *counts = json_object();
    for (int i = 0; i < IMPACT_COUNT; i++) add_integer(counts, IMPACT_NAMES[i], 0);
    int baselined = 0;
    gboolean tripped = FALSE;
    FOR_EACH_ITEM (finding, json_object_get(review, "findings")) {
        Impact impact = finding_impact(finding);
        if (json_object_get(known, get_string(finding, "fingerprint"))) {
            baselined++;
            continue;
        }
        add_integer(counts, IMPACT_NAMES[impact], 1);
        if (impact <= least) json_array_append(kept, finding);
        tripped |= gate != IMPACT_COUNT && impact <= gate;
    }
    json_object_update_new(
        review, json_pack("{so so ss si ss? sb}", "findings", kept, "counts", counts, "minSeverity",
                          IMPACT_NAMES[least], "baselined", baselined, "failOn",
                          gate == IMPACT_COUNT ? NULL : IMPACT_NAMES[gate], "failed", tripped));
    return tripped;
}

int main(int argc, char **argv)
{
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[SCAN.json]",
                                  "Keep the findings that are new and grave enough.",
                                  1,
                                  TRIAGE_OPTIONS,
                                  { 0 } });
    triage_check();

    json_auto_t *review = review_read(cli.input);
    json_auto_t *known = triage.baseline ? read_baseline(triage.baseline) : NULL;

    if (triage.write_baseline)
        write_baseline(triage.write_baseline, json_object_get(review, "findings"));
    gboolean tripped = sort_out(review, known);

    record_write(cli.output, review, OR_EXIT);
    return tripped ? EXIT_GATE : 0;
}
