/* Many verdicts as one file, with one of them in memory at a time. */
#pragma once

#include "base/record.h"

/* Writes data.json. Models and tasks stand in the order in which the paths first name them. */
void collection_write_data(char *const *paths, const char *output);
/* A verdict without its bulky members. */
json_t *collection_read_head(const char *path);
/* The other way: the samples of a data.json, one a line. */
void collection_write_lines(const char *data_path, gboolean diffs, const char *output);
