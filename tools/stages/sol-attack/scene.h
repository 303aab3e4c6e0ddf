/* Compiling a scene, and the machinery of hardhat_test_env/workers/scene that performs it. Both are
 * compiled once for all samples, by the pinned solc. */
#pragma once

#include "../lib/suite.h"

typedef struct {
    const Suite *suite; /* whose file is the scene */
    Suite pinned;       /* the same, with our own compiler */
    json_t *artifacts;  /* of the scene and its imports, interfaces included */
    char *name;         /* of its contract, as vm.getCode takes it */
} Scene;

/* FALSE, with a rejection, if the scene is at fault. */
gboolean scene_compile(Scene *scene, const Suite *suite, GError **rejection);
void scene_clear(Scene *scene);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

/* The artifacts of Search, Duel and what they make. */
json_t *scene_machinery(const Scene *scene, const char *const *players);
/* With no story, for the machinery alone. */
void scene_open(Scene *scene, const Suite *suite);
/* Those of an attack's source, which may import Scene.sol. NULL if they do not compile. */
json_t *scene_compile_attack(const Scene *scene, const char *source, GError **rejection);

#define ATTACK_SOURCE "Attack.sol"
