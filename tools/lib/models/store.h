/* The folder of every reply received, by the hash of its request. */
#pragma once

#include "base/record.h"

/* The record of the reply; NULL with no error if it was never received. copy may name a file that
 * holds it. */
json_t *store_find(const char *folder, const char *hash, const char *copy, GError **error);
/* Whether store_find would do without asking the model. Changes nothing. */
gboolean store_has(const char *folder, const char *hash, const char *copy);
/* Whether a reply could be kept: better known before it is paid for. */
gboolean store_is_writable(const char *folder, GError **error);
gboolean store_keep(const char *folder, const json_t *record, GError **error);
/* Before a .gen.json is removed: keeps its reply, if it has one that the store lacks. */
gboolean store_salvage(const char *folder, const char *path, GError **error);
/* Moves the replies that doubt_about speaks of into the folder's withdrawn/, so that they are asked
 * for again. Returns how many, or -1. */
int store_withdraw_doubtful(const char *folder, GError **error);
