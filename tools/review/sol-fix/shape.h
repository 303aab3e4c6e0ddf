/* What a patch must leave as it was, read from solc's output. */
#pragma once

#include "../lib/scan.h"

/* Each sets error and returns FALSE if the patch broke it. */
gboolean keeps_abi(const Scan *before, const Scan *after, GError **error);
gboolean keeps_storage(const Scan *before, const Scan *after, GError **error);
