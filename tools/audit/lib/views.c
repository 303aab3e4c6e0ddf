#include "views.h"

static json_t *reward_so_far(const Episode *episode)
{
    return episode->report ? report_reward(episode->report, episode->finalized)
                           : json_incref(episode->trial->reward);
}

double episode_score(const Episode *episode)
{
    json_auto_t *reward = reward_so_far(episode);
    return json_number_value(json_object_get(reward, "score"));
}

json_t *episode_reward(const Episode *episode)
{
    if (episode->pick.seed == NO_SEED || episode->settled) return reward_so_far(episode);
    return json_pack("{sn s{} ss sn sn sn}", "score", "partial_credits", "message",
                     "Withheld until the episode ends.", "vulns_found", "vulns_total",
                     "patches_correct");
}

json_t *episode_observation(const Episode *episode)
{
    const Report *report = episode->report;
    const char *const long_parts[] = { "task_description", "source_code", "abi_summary", "scene",
                                       "scene_library" };
    json_t *observation = json_copy(episode->view);
    for (gsize i = 0; episode->brief && episode->steps && i < G_N_ELEMENTS(long_parts); i++)
        json_object_del(observation, long_parts[i]);
    json_object_update_new(
        observation, json_pack("{so si sb si}", "known_findings",
                               report ? json_copy(report->findings) : json_array(), "step_number",
                               episode->steps, "done", episode_is_done(episode), "hints_used",
                               report ? report->hints : 0));
    return observation;
}

json_t *episode_state(const Episode *episode)
{
    const Report *report = episode->report;
    return json_pack(
        "{ss ss ss si si sb sb sI si si so}", "task_id", episode->pick.id, "mode",
        MODE_NAMES[episode->pick.mode], "difficulty", episode->pick.level, "step_number",
        episode->steps, "step_count", episode->steps, "done", episode_is_done(episode), "finalized",
        episode->finalized, "findings_count",
        (json_int_t)(report ? json_array_size(report->findings) : !!episode->trial->exploit),
        "patches_count", report ? report->patches : !!episode->trial->answer, "hints_used",
        report ? report->hints : 0, "last_reward",
        episode->steps ? episode_reward(episode) : json_null());
}

json_t *pick_record(const Pick *pick)
{
    return json_pack(
        "{si ss ss so ss* ss*}", "format", RECORD_FORMAT, "mode", MODE_NAMES[pick->mode], "task_id",
        pick->id, "seed", pick->seed == NO_SEED ? json_null() : json_integer(pick->seed), "split",
        pick->coded ? pick->coded->split : NULL, "flaw", pick->flaw ? pick->flaw->name : NULL);
}

json_t *episode_record(const Episode *episode)
{
    json_t *record = pick_record(&episode->pick);
    json_object_update_new(
        record, json_pack("{so* sb sf so sO}", "prose_credit",
                          episode->report ? json_real(episode->report->prose_credit) : NULL, "done",
                          episode_is_done(episode), "score", episode_score(episode), "reward",
                          reward_so_far(episode), "actions", episode->actions));
    return record;
}
