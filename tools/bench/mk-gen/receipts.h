/* The one judge of what is up to date. A stem's receipt has a line for each of its files: the key
 * that it was made for, and a hash of its bytes. A file is fresh if both still hold and its inputs
 * are fresh. Times play no part, but to spare hashing a file that nothing has touched. */
#pragma once

#include "plan.h"

/* Sets the stem's fresh and hash. */
void stem_inspect(const Plan *plan, Stem *stem);
/* Whether the file of this rule is asked for and is not fresh. */
gboolean stem_needs(const Stem *stem, guint rule);
gboolean stem_is_done(const Stem *stem);
/* Removes the files that are not fresh, having seen to it that no reply goes with them. */
void stem_discard_stale(const Plan *plan, const Stem *stem);

/* Writes the receipt of those of a stem's files that exist. Each of files is SUFFIX=KEY. */
void receipt_write(const char *results, const char *stem, char *const *files);
char *receipt_path(const char *results, const char *stem);
/* The files of a group's stems, as receipt_write takes them. */
GStrv receipt_files(const Plan *plan, Group *group);
