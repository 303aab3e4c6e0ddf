/* What a statement does beyond its function. declarations maps node ids to nodes. */
#pragma once

#include "ast.h"

gboolean writes_state(GHashTable *declarations, const json_t *statement);
/* Whether it, or a function that it calls, hands control to a contract that could call back. */
gboolean calls_out(GHashTable *declarations, const json_t *statement);
