/* From Foundry's settings to EDR's. */
#pragma once

#include "base/record.h"

/* Lays the `forge-config: default.KEY = VALUE` lines in comments over a profile. */
void settings_add_inline(json_t *profile, const char *comments);
/* For a profile of foundry.toml, which may be NULL. What it does not set is as in forge, but that
 * the seed is fixed. */
json_t *settings_for_edr(const json_t *profile, GError **error);
