/* Performing a scene. Each function returns the members of an .attack.json record. */
#pragma once

#include "scene.h"

/* as_attack adds the source of an Attack that makes the same calls. */
json_t *play_search(const Scene *scene, int seed, gboolean as_attack);
/* source has a contract named Attack. In a masquerade the honest parties look like it. */
json_t *play_attack(const Scene *scene, const char *source, int seed, gboolean masquerade);
/* Runs Compare.sol, which reads given. */
Job *play_comparison(const Suite *suite, const json_t *given);
