/* The same seeded calls on two versions of a contract. */
#pragma once

#include "scene.h"

/* The manual page describes pair, and the record. */
json_t *compare_versions(const Suite *suite, const json_t *pair, int seed);
