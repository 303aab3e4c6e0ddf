#include "episode.h"

Episode *episode_new(const Pick *pick, double prose_credit, GError **error)
{
    g_autoptr(Episode) episode = g_new(Episode, 1);
    *episode = (Episode){ *pick, .brief = pick->mode != MODE_REPORT, .actions = json_array() };
    if (pick->listed &&
        (episode->report = report_new(pick->listed, pick->seed, prose_credit, error)))
        episode->view = variant_view(episode->report->variant);
    if (pick->coded && (episode->trial = trial_new(pick, error)))
        episode->view = trial_view(episode->trial, error);
    return episode->view && searches_finished(error) ? g_steal_pointer(&episode) : NULL;
}

void episode_free(Episode *episode)
{
    if (episode->report) report_free(episode->report);
    if (episode->trial) trial_free(episode->trial);
    json_decref(episode->actions);
    json_decref(episode->view);
    g_free(episode);
}

gboolean episode_is_done(const Episode *episode)
{
    return episode->finalized || episode->steps >= MAX_STEPS;
}

gboolean episode_settle(Episode *episode, GError **error)
{
    return episode->settled = episode->report ? report_settle(episode->report, error)
                                              : trial_settle(episode->trial, error);
}

static json_t *act(Episode *episode, const json_t *action, GError **error)
{
    json_t *refusal = action_refusal(episode->pick.mode, action);
    if (refusal) return refusal;
    const char *type = get_string(action, "action_type");
    const json_t *params = json_object_get(action, "params");
    episode->finalized = g_str_equal(type, "finalize");
    if (episode->finalized || g_str_equal(type, "noop"))
        return info_with("message", episode->finalized ? "Finalized." : "Nothing was done.");
    return episode->report ? report_act(episode->report, type, params, error)
                           : trial_act(episode->trial, type, params, error);
}

json_t *episode_step(Episode *episode, const json_t *action, GError **error)
{
    gboolean over = episode_is_done(episode);
    json_auto_t *kept = action_trimmed(action);
    json_auto_t *info = info_if_unsearchable(); /* by a search that read the action */
    if (!info)
        info = over ? info_with("error", "the episode is over; reset to start another")
                    : act(episode, kept, error);
    if (!info) return NULL;
    if (!over) {
        episode->steps++;
        json_array_append(episode->actions, kept);
    }
    return !episode_is_done(episode) || episode_settle(episode, error) ? json_incref(info) : NULL;
}
