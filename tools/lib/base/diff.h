/* Unified diffs. */
#pragma once

#include "error.h"

/* text, which is called name, with the diff from path applied. */
char *diff_apply(const char *text, const char *name, const char *diff, const char *path,
                 GError **error);
/* From the file at path, as it is saved, to text, which has LF line ends; as `git apply` takes it.
 * name goes in the header. */
char *diff_of(const char *path, const char *name, const char *text, GError **error);
