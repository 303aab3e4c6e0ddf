/* The episodes that a server holds, and its settings. */
#pragma once

#include "../lib/views.h"

typedef struct {
    AuditChoice usual; /* what a bare reset gives */
    double prose_credit;
    int max_episodes, idle_seconds;
    int log; /* a descriptor, or -1 */
} Settings;

extern Settings settings;

/* Why a request was refused. */
typedef struct {
    int status; /* as in HTTP; 0 if it was not */
    char message[500];
} Refusal;

/* Always returns NULL. */
void *refuse_with(Refusal *refusal, int status, const char *format, ...) G_GNUC_PRINTF(3, 4);

typedef struct {
    GMutex turn; /* held for the whole of a step, so a slow one delays only this session */
    Episode *episode;
    char *id;
    gboolean logged;
    int users;
    gint64 last_used;
} Session;

/* The session with this key, locked. With create, it is made if need be. NULL if there is none, or
 * no room for one. */
Session *session_take(const char *key, gboolean create);
void session_return(Session *session);
/* Likewise, but it refuses if it should have been made, and could not. */
Session *session_take_or_refuse(const char *key, gboolean create, Refusal *refusal);
/* Frees a session once nobody is using it. */
void session_drop(const char *key);
int sessions_count(void);
/* Drops those that have been idle for too long. */
void sessions_sweep(void);

/* Each returns FALSE or NULL with a refusal, and then leaves the episode as it was. */

/* asked may have task_id, mode, split, seed, brief and episode_id. */
gboolean session_reset(Session *session, const json_t *asked, Refusal *refusal);
/* Returns the step's info. */
json_t *session_step(Session *session, const json_t *action, Refusal *refusal);
json_t *session_state(const Session *session);
/* As OpenEnv answers a reset, when info is NULL, or a step. */
json_t *session_openenv_reply(const Session *session, const json_t *info);
