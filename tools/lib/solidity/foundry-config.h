/* foundry.toml, and the remappings that forge works out for itself. */
#pragma once

#include "project-state.h"

/* chosen is a profile's name, or NULL. */
gboolean foundry_configure(ProjectConfig *config, const char *path, const char *chosen,
                           GError **error);
/* For what is installed in config's folders of libraries. */
gboolean foundry_add_library_remappings(ProjectConfig *config, GError **error);
