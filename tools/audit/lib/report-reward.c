#include "report.h"

#include <math.h>

typedef struct {
    double detection, patch, finalized, hints, false_positives;
    int found, total, mended;
} RewardParts;

/* Each fixed flaw that was reported cancels the best of those found. */
static void cancel_best(Credit *credits, int count)
{
    Credit *best = credits;
    for (int i = 1; i < count; i++)
        if (0.60 * credits[i].detection + 0.35 * credits[i].patch >
            0.60 * best->detection + 0.35 * best->patch)
            best = &credits[i];
    *best = (Credit){ 0 };
}

static RewardParts parts_of(const Report *report, gboolean finalized)
{
    Credit credits[MAX_FLAWS];
    memcpy(credits, report->credits, sizeof credits);
    for (int i = __builtin_popcount(report->misreported); i > 0; i--)
        cancel_best(credits, MAX_FLAWS);
    RewardParts parts = { .finalized = 0.05 * finalized,
                          .hints = 0 - 0.10 * report->hints,
                          .false_positives = 0 - 0.05 * report->false_positives,
                          .total = __builtin_popcount(report->variant->present) };
    for (int i = 0; i < MAX_FLAWS; i++) {
        parts.detection += 0.60 * credits[i].detection / parts.total;
        parts.patch += 0.35 * credits[i].patch / parts.total;
        parts.found += credits[i].found;
        parts.mended += credits[i].patch > 0;
    }
    return parts;
}

static double rounded(double value)
{
    return round(value * 1e6) / 1e6;
}

json_t *report_reward(const Report *report, gboolean finalized)
{
    RewardParts parts = parts_of(report, finalized);
    double sum =
        parts.detection + parts.patch + parts.finalized + parts.hints + parts.false_positives;
    return json_pack(
        "{sf s{sf sf sf sf sf} so si si si}", "score", rounded(CLAMP(sum, 0, 1)), "partial_credits",
        "detection", rounded(parts.detection), "patch", rounded(parts.patch), "finalized",
        parts.finalized, "hints", rounded(parts.hints), "false_positives",
        rounded(parts.false_positives), "message",
        json_sprintf("Found %d of %d, patched %d; %d false positives.", parts.found, parts.total,
                     parts.mended, report->false_positives),
        "vulns_found", parts.found, "vulns_total", parts.total, "patches_correct", parts.mended);
}
