/* What an agent is shown of an episode, and what is kept of it. */
#pragma once

#include "episode.h"

json_t *episode_observation(const Episode *episode);
/* But for a task as listed, the figures are null until the episode is over. */
json_t *episode_reward(const Episode *episode);
json_t *episode_state(const Episode *episode);
/* What names an episode. */
json_t *pick_record(const Pick *pick);
/* That, its actions and its reward, once it is settled: all that audit-grade needs. */
json_t *episode_record(const Episode *episode);
double episode_score(const Episode *episode);
