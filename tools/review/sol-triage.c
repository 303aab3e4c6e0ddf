/* sol-triage: keeps the findings that are new and grave enough, and is the gate. */
#include "base/cli.h"
#include "base/files.h"
#include "lib/baseline.h"
#include "lib/review.h"

static json_t *read_baseline(const char *path)
{
    g_autofree char *text = text_read(path, NULL, OR_EXIT);
    json_error_t error;
    json_auto_t *baseline = json_loads(text, 0, &error);
    if (!baseline) fail("%s: line %d: %s", path, error.line, error.text);
    record_check(baseline, path, "a baseline", "findings", OR_EXIT);
    return json_incref(json_object_get(baseline, "findings"));
}

/* All severities, so that a stricter gate later finds nothing new. */
static void write_baseline(const char *path, const GPtrArray *findings)
{
    json_t *entries = json_array();
    FOR_EACH (const Finding, finding, findings)
        json_array_append_new(entries, baseline_entry(finding->record));
    json_auto_t *baseline = json_pack("{si so}", "format", RECORD_FORMAT, "findings", entries);
    record_write_readable(path, baseline, OR_EXIT);
}

/* Returns whether the gate trips. A finding that trips it is always shown. */
static gboolean apply_gate(const Review *review, const ReviewSettings *settings,
                           const json_t *baseline)
{
    g_autoptr(GHashTable) known = baseline_match(baseline, review->findings);
    g_autoptr(GHashTable) earlier =
        baseline_match(json_object_get(review->record, "earlier"), review->findings);
    const char *level = settings->fail_on
                            ? settings->fail_on
                            : get_string(json_object_get(review->record, "origin"), "failOn");
    Impact gate = g_str_equal(level, "pedantic") ? IMPACT_OPTIMIZATION : impact_named(level);
    Impact least = impact_named(settings->min_severity ? settings->min_severity : "medium");
    if (gate != IMPACT_COUNT) least = MAX(least, gate);
    json_t *kept = json_array(), *counts = json_object();
    for (int i = 0; i < IMPACT_COUNT; i++) add_integer(counts, IMPACT_NAMES[i], 0);
    int baselined = 0;
    gboolean tripped = FALSE;
    FOR_EACH (const Finding, finding, review->findings) {
        Impact impact = finding->impact;
        if (g_hash_table_contains(known, finding) || g_hash_table_contains(earlier, finding)) {
            baselined++;
            continue;
        }
        add_integer(counts, IMPACT_NAMES[impact], 1);
        if (impact <= least) json_array_append(kept, finding->record);
        tripped |= gate != IMPACT_COUNT && impact <= gate;
    }
    json_object_del(review->record, "earlier");
    json_object_update_new(review->record,
                           json_pack("{so so ss si ss? sb sb}", "findings", kept, "counts", counts,
                                     "minSeverity", IMPACT_NAMES[least], "baselined", baselined,
                                     "failOn", gate == IMPACT_COUNT ? NULL : IMPACT_NAMES[gate],
                                     "tripped", tripped, "failed",
                                     tripped || review_has_gaps(review->record, settings)));
    return tripped;
}

int main(int argc, char **argv)
{
    static ReviewSettings settings = DEFAULT_REVIEW_SETTINGS;
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[SCAN.json]",
                                  "Keep the findings that are new and grave enough.",
                                  1,
                                  TRIAGE_OPTIONS(&settings),
                                  { PARTIAL_OPTIONS(&settings) } });
    review_settings_check(&settings, OR_EXIT);

    g_autoptr(Review) review = review_read(cli.input, OR_EXIT);
    json_auto_t *known = settings.baseline ? read_baseline(settings.baseline) : NULL;

    if (settings.write_baseline) write_baseline(settings.write_baseline, review->findings);
    gboolean tripped = apply_gate(review, &settings, known);

    record_write(cli.output, review->record, OR_EXIT);
    return tripped ? EXIT_GATE : review_has_gaps(review->record, &settings);
}
