/* The folder of every reply received, by the hash of its request. */
#pragma once

#include "base/record.h"

/* The record of the reply, or NULL if it was never received. copy may name a file that holds it. */
json_t *store_find(const char *folder, const char *hash, const char *copy);
/* Whether store_find would do without asking the model. Changes nothing. */
gboolean store_has(const char *folder, const char *hash, const char *copy);
/* Exits 1 if a reply could not be kept: better before it is paid for. */
void store_check_writable(const char *folder);
void store_keep(const char *folder, const json_t *record);
