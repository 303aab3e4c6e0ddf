/* The keys of slither.config.json. */
#pragma once

#include "solidity/project.h"

/* Slither wants lists as text with commas; people write arrays too. */
GStrv slither_setting_list(const json_t *settings, const char *key);
/* Fails on a value that could turn the gate off unseen. Returns the keys that have no effect here.
 */
json_t *slither_settings_check(const Project *project, GError **error);
/* The strictest fail_on of the project's, or NULL. */
const char *slither_fail_on(const Project *project);
