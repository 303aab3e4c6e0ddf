/* One sample's verdict, from the files of its stages. */
#pragma once

#include "../lib/record.h"

/* stem is such as results/llama3/Escrow/0. Without a task file or a model's name, these are taken
 * from the folder's name and the request. */
json_t *verdict_of(const char *stem, const char *task_path, const char *model);
/* The line that tells of it; with a progress file, one that counts it among total samples. */
char *verdict_announce(const json_t *verdict, const char *progress_path, int total);
