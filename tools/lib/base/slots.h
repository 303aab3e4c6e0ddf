/* Turns taken between processes, by file locks that the kernel frees when their holder dies. */
#pragma once

#include "error.h"

/* A path in this user's private folder on this machine. */
char *runtime_path(const char *name, GError **error);

/* A path in a private folder of this process, which goes when it exits. */
char *scratch_path(const char *name, GError **error);
/* One there that no other thread or call is given. */
char *scratch_unique(GError **error);

/* Waits for an exclusive lock on a file, which is created; closing the descriptor frees it. -1 on
 * failure. */
int lock_file(const char *path, GError **error);

/* Waits, first come first served, for the lowest free one of the files PREFIX.0 to
 * PREFIX.(count - 1). Returns its locked descriptor, or -1. */
int slot_acquire(const char *prefix, int count, int *number, GError **error);
