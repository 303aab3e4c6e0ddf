/* One sample's verdict, from the files of its stages. */
#pragma once

#include "models/usage.h"

typedef struct {
    char *stem;      /* such as results/llama3/Escrow/0, or 0.r1 for a round */
    char *task;      /* a task.json; without one, the folder gives the name */
    char *model;     /* without one, the request gives it */
    char *reference; /* the reference's run of the visible tests, if there is one */
    Price price;
    int rounds; /* of repair, whose verdicts have been made */
} SampleFiles;

json_t *verdict_of(const SampleFiles *files);
/* The line that tells of it; with a progress file, one that counts it among total samples. */
char *verdict_announce(const json_t *verdict, const char *progress_path, int total);
