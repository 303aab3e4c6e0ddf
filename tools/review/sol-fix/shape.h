/* What a patch must leave as it was, read from solc's output. */
#pragma once

#include "../lib/scan.h"

/* Each sets error and returns FALSE if the patch broke it. */
gboolean keeps_abi(const Scan *before, const Scan *after, const Finding *finding, GError **error);
/* Unless strictly, slots may move where nothing looks upgradeable, as a new contract starts empty.
 */
gboolean keeps_storage(const Scan *before, const Scan *after, gboolean strictly, GError **error);
