/* A patch as `git apply` takes it. */
#pragma once

#include <glib.h>

/* From the file at path, as it is saved, to text, which has LF line ends. name goes in the header.
 */
char *diff_of(const char *path, const char *name, const char *text);
