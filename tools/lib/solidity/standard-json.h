/* solc's standard JSON input, as explorers and build tools save it, taken as a project. */
#pragma once

#include "project-config.h"

gboolean is_standard_json(const char *path);
/* The project's root is the file itself. laid receives the sources, by their paths under that. */
ProjectConfig *standard_json_read(const char *path, json_t *laid, GError **error);
