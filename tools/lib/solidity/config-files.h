/* What the readers of each tool's configuration share. */
#pragma once

#include "project-state.h"

/* The settings in a TOML file, or those that a script exports. */
json_t *config_file_read(const char *path, GError **error);
/* The folder that a setting names, or else the usual one. */
char *config_folder(const ProjectConfig *config, const json_t *setting, const char *usual);
/* Appends those of a setting, which is lines of text or a list of them, with targets from folder.
 */
void remappings_add(json_t *remappings, const json_t *setting, const char *folder);
/* The same for the remappings.txt in folder, if there is one. */
gboolean remappings_add_file(json_t *remappings, const char *folder, GError **error);
