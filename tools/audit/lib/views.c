#include "views.h"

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

static RewardParts parts_of(const Episode *episode)
{
    Credit credits[MAX_FLAWS];
    memcpy(credits, episode->credits, sizeof credits);
    for (int i = __builtin_popcount(episode->misreported); i > 0; i--)
        cancel_best(credits, MAX_FLAWS);
    RewardParts parts = { .finalized = 0.05 * episode->finalized,
                          .hints = 0 - 0.10 * episode->hints,
                          .false_positives = 0 - 0.05 * episode->false_positives,
                          .total = __builtin_popcount(episode->variant->present) };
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

double episode_score(const Episode *episode)
{
    RewardParts parts = parts_of(episode);
    return rounded(
        CLAMP(parts.detection + parts.patch + parts.finalized + parts.hints + parts.false_positives,
              0, 1));
}

static json_t *reward_so_far(const Episode *episode)
{
    RewardParts parts = parts_of(episode);
    return json_pack(
        "{sf s{sf sf sf sf sf} so si si si}", "score", episode_score(episode), "partial_credits",
        "detection", rounded(parts.detection), "patch", rounded(parts.patch), "finalized",
        parts.finalized, "hints", rounded(parts.hints), "false_positives",
        rounded(parts.false_positives), "message",
        json_sprintf("Found %d of %d, patched %d; %d false positives.", parts.found, parts.total,
                     parts.mended, episode->false_positives),
        "vulns_found", parts.found, "vulns_total", parts.total, "patches_correct", parts.mended);
}

json_t *episode_reward(const Episode *episode)
{
    if (episode->variant->seed == NO_SEED || episode->settled) return reward_so_far(episode);
    return json_pack("{sn s{} ss sn sn sn}", "score", "partial_credits", "message",
                     "Withheld until the episode ends.", "vulns_found", "vulns_total",
                     "patches_correct");
}

json_t *episode_observation(const Episode *episode)
{
    json_t *observation = json_copy(episode->view);
    json_object_update_new(observation, json_pack("{so si sb si}", "known_findings",
                                                  json_copy(episode->findings), "step_number",
                                                  episode->steps, "done", episode_is_done(episode),
                                                  "hints_used", episode->hints));
    return observation;
}

json_t *episode_state(const Episode *episode)
{
    const AuditTask *task = episode->variant->task;
    return json_pack("{ss ss si si sb sb sI si si so}", "task_id", task->id, "difficulty",
                     task->level, "step_number", episode->steps, "step_count", episode->steps,
                     "done", episode_is_done(episode), "finalized", episode->finalized,
                     "findings_count", (json_int_t)json_array_size(episode->findings),
                     "patches_count", episode->patches, "hints_used", episode->hints, "last_reward",
                     episode->steps ? episode_reward(episode) : json_null());
}

json_t *episode_record(const Episode *episode)
{
    gint64 seed = episode->variant->seed;
    return json_pack(
        "{si ss so sf sb sf so sO}", "format", RECORD_FORMAT, "task_id", episode->variant->task->id,
        "seed", seed == NO_SEED ? json_null() : json_integer(seed), "prose_credit",
        episode->prose_credit, "done", episode_is_done(episode), "score", episode_score(episode),
        "reward", reward_so_far(episode), "actions", episode->actions);
}
