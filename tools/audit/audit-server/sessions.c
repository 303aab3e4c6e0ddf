#include "sessions.h"

#include "base/error.h"

#include <errno.h>
#include <unistd.h>

Settings settings = { .usual = { .seed = NO_SEED },
                      .prose_credit = USUAL_PROSE_CREDIT,
                      .max_episodes = 1024,
                      .idle_seconds = 3600,
                      .log = -1 };

static GMutex table_lock;
static GHashTable *table;

void *refuse_with(Refusal *refusal, int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    refusal->status = status;
    g_strlcpy(refusal->message, valid, sizeof refusal->message);
    return NULL;
}

/* The table counts as one user. */
static void release(gpointer data)
{
    Session *session = data;
    if (--session->users > 0) return;
    if (session->episode) episode_free(session->episode);
    g_mutex_clear(&session->turn);
    g_free(session->id);
    g_free(session);
}

static GMutexLocker *lock_table(void)
{
    GMutexLocker *locker = g_mutex_locker_new(&table_lock);
    if (!table) table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, release);
    return locker;
}

/* Nobody says goodbye over HTTP, so a finished episode gives way to a new one, oldest first. */
static gboolean make_room(void)
{
    if ((int)g_hash_table_size(table) < settings.max_episodes) return TRUE;
    GHashTableIter each;
    gpointer key = NULL, value = NULL, oldest = NULL;
    gint64 oldest_use = G_MAXINT64;
    for (g_hash_table_iter_init(&each, table); g_hash_table_iter_next(&each, &key, &value);) {
        const Session *session = value;
        if (session->users > 1 || !session->logged || session->last_used >= oldest_use ||
            g_str_has_prefix(key, "socket "))
            continue;
        oldest = key;
        oldest_use = session->last_used;
    }
    return oldest && g_hash_table_remove(table, oldest);
}

Session *session_take(const char *key, gboolean create)
{
    GMutexLocker *locker = lock_table();
    Session *session = g_hash_table_lookup(table, key);
    if (!session && create && make_room()) {
        session = g_new0(Session, 1);
        session->users = 1;
        g_mutex_init(&session->turn);
        g_hash_table_insert(table, g_strdup(key), session);
    }
    if (session) session->users++;
    g_mutex_locker_free(locker);
    if (session) g_mutex_lock(&session->turn);
    return session;
}

Session *session_take_or_refuse(const char *key, gboolean create, Refusal *refusal)
{
    Session *session = session_take(key, create);
    if (session || !create) return session;
    return refuse_with(refusal, 503, "the server holds its limit of %d episodes",
                       settings.max_episodes);
}

void session_return(Session *session)
{
    g_mutex_unlock(&session->turn);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock_table();
    session->last_used = g_get_monotonic_time();
    release(session);
}

void session_drop(const char *key)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock_table();
    g_hash_table_remove(table, key);
}

int sessions_count(void)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock_table();
    return (int)g_hash_table_size(table);
}

static gboolean is_idle(gpointer key G_GNUC_UNUSED, gpointer value, gpointer data G_GNUC_UNUSED)
{
    const Session *session = value;
    return session->users == 1 &&
           g_get_monotonic_time() - session->last_used > settings.idle_seconds * G_TIME_SPAN_SECOND;
}

void sessions_sweep(void)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock_table();
    g_hash_table_foreach_remove(table, is_idle, NULL);
}

static gboolean is_given(const json_t *value)
{
    return value && !json_is_null(value);
}

static void take_text(char **text, const json_t *asked, const char *key, Refusal *refusal)
{
    const json_t *value = json_object_get(asked, key);
    if (json_is_string(value))
        *text = (char *)json_string_value(value);
    else if (is_given(value))
        refuse_with(refusal, 422, "%s must be text", key);
}

static gboolean pick_asked_for(const json_t *asked, Pick *pick, Refusal *refusal)
{
    AuditChoice choice = settings.usual;
    const json_t *seed = json_object_get(asked, "seed"), *brief = json_object_get(asked, "brief");
    take_text(&choice.mode, asked, "mode", refusal);
    gboolean is_report = !choice.mode || g_str_equal(choice.mode, MODE_NAMES[MODE_REPORT]);
    if (is_report) choice.split = NULL;
    take_text(&choice.split, asked, "split", refusal);
    take_text(&choice.task, asked, "task_id", refusal);
    if (is_given(seed) &&
        (choice.seed = json_is_integer(seed) ? json_integer_value(seed) : NO_SEED) < 0)
        refuse_with(refusal, 422, "seed must be a whole number, 0 or more");
    if (is_given(brief) && !json_is_boolean(brief))
        refuse_with(refusal, 422, "brief must be true or false");
    if (refusal->status) return FALSE;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GArray) reports = is_report && !choice.task ? choice_tasks(&choice, &cause) : NULL;
    if (reports) choice.task = (char *)g_array_index(reports, Pick, 0).id;
    if (!cause && choice_pick(&choice, pick, &cause)) return TRUE;
    refuse_with(refusal, cause->code == EXIT_USAGE ? 422 : 404, "%s; see /tasks", cause->message);
    return FALSE;
}

gboolean session_reset(Session *session, const json_t *asked, Refusal *refusal)
{
    Pick pick;
    if (!pick_asked_for(asked, &pick, refusal)) return FALSE;
    const char *id = json_string_value(json_object_get(asked, "episode_id"));
    g_autoptr(GError) error = NULL;
    Episode *episode = episode_new(&pick, settings.prose_credit, &error);
    if (!episode) {
        warning("%s", error->message);
        refuse_with(refusal, 500,
                    "the server could not make the episode, through no fault of yours");
        return FALSE;
    }
    if (is_given(json_object_get(asked, "brief"))) episode->brief = get_boolean(asked, "brief");
    if (session->episode) episode_free(session->episode);
    g_free(session->id);
    session->episode = episode;
    session->id = id ? g_strdup(id) : g_uuid_string_random();
    session->logged = FALSE;
    return TRUE;
}

/* One write to a file opened for appending, so lines of two episodes never mix. */
static void log_episode(const Session *session)
{
    json_auto_t *record = episode_record(session->episode);
    json_object_set_new(record, "episode_id", json_string(session->id));
    g_autofree char *text = json_text(record), *line = g_strconcat(text, "\n", NULL);
    if (write(settings.log, line, strlen(line)) != (ssize_t)strlen(line))
        warning("--log: %s", g_strerror(errno));
}

json_t *session_step(Session *session, const json_t *action, Refusal *refusal)
{
    if (!session || !session->episode)
        return refuse_with(refusal, 400,
                           "there is no episode, or it was idle for too long; reset first");
    g_autoptr(GError) error = NULL;
    json_t *info = episode_step(session->episode, action, &error);
    if (!info) {
        warning("%s", error->message);
        return refuse_with(
            refusal, 500,
            "the server could not grade that, through no fault of yours; send the step again");
    }
    gboolean ends = episode_is_done(session->episode) && !session->logged;
    if (ends && settings.log >= 0) log_episode(session);
    if (ends) json_object_set_new(info, "ends", json_true());
    session->logged |= ends;
    return info;
}

json_t *session_state(const Session *session)
{
    json_t *state = session && session->episode ? episode_state(session->episode)
                                                : json_pack("{si}", "step_count", 0);
    json_object_update_new(state, json_pack("{ss?}", "episode_id", session ? session->id : NULL));
    return state;
}

/* Trainers sum rewards, so the score is given once, at the end. The client keeps nothing that lies
 * outside the observation. */
json_t *session_openenv_reply(const Session *session, const json_t *info)
{
    const Episode *episode = session->episode;
    json_t *observation = episode_observation(episode);
    if (info)
        json_object_update_new(observation, json_pack("{sO so}", "info", info, "reward_breakdown",
                                                      episode_reward(episode)));
    json_t *reward =
        info ? json_real(get_boolean(info, "ends") ? episode_score(episode) : 0) : json_null();
    return json_pack("{so so sb}", "observation", observation, "reward", reward, "done",
                     episode_is_done(episode));
}
