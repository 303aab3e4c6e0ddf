/* Where an episode is played: on a server, or in this process. Either way the agent sees only what
 * a client would. */
#pragma once

#include "../lib/views.h"
#include "models/http.h"

typedef struct {
    Server server; /* its url is NULL for an episode in this process */
    char *id;
    Episode *episode;
    json_t *observation, *reward, *actions;
} Environment;

/* Each exits 1 if the environment cannot answer. */
Environment environment_open(const char *url, const AuditChoice *choice, double prose_credit);
/* Takes params, and returns the step's info. */
json_t *environment_step(Environment *environment, const char *type, json_t *params);
