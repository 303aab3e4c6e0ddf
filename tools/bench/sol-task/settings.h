/* A project's configuration, cut down to what decides its tests' results. It keeps no key or URL.
 */
#pragma once

#include "survey.h"

/* A foundry.toml for target and these sources, whichever kind the project is. */
char *settings_as_toml(const Survey *survey, const char *target, const json_t *sources,
                       GError **error);
