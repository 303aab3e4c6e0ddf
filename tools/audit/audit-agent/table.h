/* Where an episode is played: on a server, or in this process. Either way the agent sees only what
 * a client would. */
#pragma once

#include "../lib/views.h"
#include "models/http.h"

typedef struct {
    Server server; /* its url is NULL for a game in this process */
    char *id;
    Episode *episode;
    json_t *observation, *reward, *actions;
} Table;

/* Each exits 1 if the environment cannot answer. */
Table table_open(const char *url, const char *task, gint64 seed);
/* Takes params, and returns the step's info. */
json_t *table_act(Table *table, const char *type, json_t *params);
