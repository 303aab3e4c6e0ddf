/* Many verdicts as one file, with one of them in memory at a time. */
#pragma once

#include <glib.h>

/* Writes data.json. Models and tasks stand in the order in which the paths first name them. */
void collection_write_data(char *const *paths, const char *output);
/* Writes run.json: the settings, and the digests and server versions that the verdicts tell of. */
void collection_write_run(char *const *paths, const char *settings_path, const char *output);
/* The other way: the samples of a data.json, one a line. */
void collection_write_lines(const char *data_path, const char *output);
