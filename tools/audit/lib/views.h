/* What an agent is shown of an episode, and what is kept of it. */
#pragma once

#include "episode.h"

json_t *episode_observation(const Episode *episode);
/* A variant's figures are null until its episode is over. */
json_t *episode_reward(const Episode *episode);
json_t *episode_state(const Episode *episode);
/* All that audit-grade needs to replay it, and its reward so far. */
json_t *episode_record(const Episode *episode);
double episode_score(const Episode *episode);
