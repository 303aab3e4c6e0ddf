/* HTTP, in SolidityGuard's dialect and OpenEnv's. */
#include "routes.h"

typedef struct {
    json_t *query, *body;
    json_t *asked; /* the keys that choose an episode, from both */
    Refusal refusal;
} Request;

static json_t *documents; /* the answers that never change, by path */

/* The query and the body must not disagree. */
static json_t *asked_in(Request *request)
{
    json_t *asked = json_object();
    for (const char *const *key = EPISODE_KEYS; *key; key++) {
        json_t *queried = json_object_get(request->query, *key),
               *sent = json_object_get(request->body, *key);
        if (json_is_null(sent)) sent = NULL;
        json_t *value = queried ? queried : sent;
        if (queried && sent && !json_equal(queried, sent))
            refuse_with(&request->refusal, 422, "the query and the body disagree about %s", *key);
        else if (value && g_str_has_suffix(*key, "_id") && !is_an_id(value))
            refuse_with(&request->refusal, 422, "%s must be text of 1 to %d bytes", *key,
                        MAX_ID_BYTES);
        if (value) json_object_set(asked, *key, value);
    }
    return asked;
}

/* The named task of any mode, or with no name the first of the usual mode. Its id is NULL if there
 * is none. */
static Pick task_called(const char *id)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        AuditChoice choice = { settings.usual.dataset,
                               id ? (char *)MODE_NAMES[mode] : settings.usual.mode,
                               .seed = NO_SEED };
        g_autoptr(GArray) picks = choice_tasks(&choice, NULL);
        for (guint i = 0; picks && i < picks->len; i++)
            if (!id || g_str_equal(g_array_index(picks, Pick, i).id, id))
                return g_array_index(picks, Pick, i);
    }
    return (Pick){ 0 };
}

/* An episode_id makes an episode private; without one, all callers who name the task alike share
 * it. */
static Session *session_asked_for(Request *request, gboolean create, Pick *task)
{
    const char *id = json_string_value(json_object_get(request->asked, "episode_id")),
               *task_id = json_string_value(json_object_get(request->asked, "task_id"));
    gboolean any = g_strcmp0(task_id, ANY_TASK) == 0;
    *task = task_called(any ? NULL : task_id);
    if (!task->id)
        return refuse_with(&request->refusal, 404, "no task is named '%.100s'; see /tasks",
                           task_id);
    gboolean chosen_by_seed = any || (!task_id && !task->listed);
    g_autofree char *key = id ? g_strconcat("episode ", id, NULL)
                              : g_strconcat("task ", chosen_by_seed ? ANY_TASK : task->id, NULL);
    Session *session = session_take_or_refuse(key, create, &request->refusal);
    if (!session || create || !task_id || any || !session->episode ||
        g_str_equal(session->episode->pick.id, task_id))
        return session;
    session_return(session);
    return refuse_with(&request->refusal, 422, "that episode is of another task");
}

static json_t *reset(Request *request)
{
    Pick task;
    Session *session = session_asked_for(request, TRUE, &task);
    if (!session) return NULL;
    gboolean made = session_reset(session, request->asked, &request->refusal);
    json_t *reply = made ? episode_observation(session->episode) : NULL;
    /* Without ?task_id= the request is valid in both dialects, so both answers are given. */
    if (made && !json_object_get(request->query, "task_id"))
        json_object_update_new(reply, session_openenv_reply(session, NULL));
    session_return(session);
    return reply;
}

static json_t *step(Request *request)
{
    const json_t *type = json_object_get(request->body, "action_type"),
                 *wrapped = json_object_get(request->body, "action");
    const json_t *action = wrapped ? wrapped : request->body,
                 *params = json_object_get(action, "params");
    if ((type && wrapped) || !json_is_string(json_object_get(action, "action_type")) ||
        (params && !json_is_object(params) && !json_is_null(params)))
        return refuse_with(
            &request->refusal, 422,
            "send {\"action_type\": TEXT, \"params\": {...}}, or that as \"action\", but not both");
    Pick task;
    Session *session = session_asked_for(request, FALSE, &task);
    json_auto_t *info =
        request->refusal.status ? NULL : session_step(session, action, &request->refusal);
    json_t *reply = NULL;
    if (info && wrapped) reply = session_openenv_reply(session, info);
    if (info && !wrapped)
        reply = json_pack("{so so sb sO}", "observation", episode_observation(session->episode),
                          "reward", episode_reward(session->episode), "done",
                          episode_is_done(session->episode), "info", info);
    if (session) session_return(session);
    return reply;
}

static json_t *state(Request *request)
{
    Pick task;
    Session *session = session_asked_for(request, FALSE, &task);
    if (request->refusal.status) return NULL;
    json_t *reply = session_state(session);
    if (session) session_return(session);
    json_object_update_missing_new(
        reply, json_pack("{ss ss si sb sb si si si sn}", "task_id", task.id, "difficulty",
                         task.level, "step_number", 0, "done", 0, "finalized", 0, "findings_count",
                         0, "patches_count", 0, "hints_used", 0, "last_reward"));
    return reply;
}

static json_t *mcp(Request *request)
{
    const char *id = get_string(request->asked, "episode_id");
    g_autofree char *key = *id ? g_strconcat("episode ", id, NULL) : g_strdup("mcp");
    return mcp_reply(request->body, key, request->asked);
}

static json_t *tasks(Request *request)
{
    const char *mode = json_string_value(json_object_get(request->asked, "mode"));
    AuditChoice choice = { settings.usual.dataset, mode ? (char *)mode : settings.usual.mode,
                           (char *)json_string_value(json_object_get(request->asked, "split")),
                           .seed = NO_SEED };
    g_autoptr(GError) cause = NULL;
    g_autoptr(GArray) picks = choice_tasks(&choice, &cause);
    return picks ? tasks_document(picks)
                 : refuse_with(&request->refusal, 422, "%s", cause->message);
}

static json_t *read_body(struct mg_connection *connection, Refusal *refusal)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    char buffer[1 << 13];
    int count = 0;
    while (bytes->len <= MAX_BODY_BYTES && (count = mg_read(connection, buffer, sizeof buffer)) > 0)
        g_string_append_len(bytes, buffer, count);
    if (bytes->len > MAX_BODY_BYTES)
        return refuse_with(refusal, 413, "the body is over the limit of %d bytes", MAX_BODY_BYTES);
    if (count < 0 || (long long)bytes->len < mg_get_request_info(connection)->content_length)
        return refuse_with(refusal, 408, "the body did not arrive whole");
    json_auto_t *body = bytes->len ? parse_message(bytes) : json_object();
    return json_is_object(body) || json_is_null(body)
               ? json_incref(body)
               : refuse_with(refusal, 422,
                             "the body is not a JSON object, or is nested too deeply");
}

static json_t *answer(const char *method, const char *path, Request *request)
{
    static const struct {
        const char *method, *path;
        json_t *(*handle)(Request *);
    } routes[] = { { "POST", "/reset", reset },
                   { "POST", "/step", step },
                   { "GET", "/state", state },
                   { "GET", "/tasks", tasks },
                   { "POST", "/mcp", mcp } };
    const char *allowed = json_object_get(documents, path) ? "GET" : NULL;
    if (allowed && g_str_equal(method, allowed))
        return json_incref(json_object_get(documents, path));
    for (gsize i = 0; i < G_N_ELEMENTS(routes); i++) {
        if (!g_str_equal(path, routes[i].path)) continue;
        allowed = routes[i].method;
        if (g_str_equal(method, allowed)) return routes[i].handle(request);
    }
    return allowed ? refuse_with(&request->refusal, 405, "use %s", allowed)
                   : refuse_with(&request->refusal, 404, "no such route; see /");
}

/* In the shapes that FastAPI gives, which both dialects' clients expect. */
static json_t *refusal_reply(const Refusal *refusal)
{
    if (refusal->status != 422) return json_pack("{ss}", "detail", refusal->message);
    return json_pack("{s[{ss s[s] ss sn}]}", "detail", "type", "value_error", "loc", "body", "msg",
                     refusal->message, "input");
}

static int handle(struct mg_connection *connection, void *data G_GNUC_UNUSED)
{
    const struct mg_request_info *info = mg_get_request_info(connection);
    pattern_forget_failure(); /* this thread has served others */
    Request request = { 0 };
    json_auto_t *query = read_query(info->query_string, &request.refusal);
    json_auto_t *body = read_body(connection, &request.refusal);
    request.query = query;
    request.body = body;
    json_auto_t *asked = asked_in(&request);
    request.asked = asked;
    json_auto_t *reply =
        request.refusal.status ? NULL : answer(info->request_method, info->local_uri, &request);
    int status = json_is_null(reply) ? 202 : reply ? 200 : request.refusal.status;
    if (!reply) reply = refusal_reply(&request.refusal);
    g_autofree char *text = status == 202 ? g_strdup("") : json_text(reply);
    g_autofree char *response = g_strdup_printf(
        "HTTP/1.1 %d %s\r\nContent-Type: application/json\r\nX-Content-Type-Options: nosniff\r\n"
        "%sContent-Length: %zu\r\n\r\n%s",
        status, mg_get_response_code_text(connection, status),
        status == 413 || status == 408 ? "Connection: close\r\n" : "", strlen(text),
        g_str_equal(info->request_method, "HEAD") ? "" : text);
    mg_write(connection, response, strlen(response));
    return status;
}

void routes_add_http(struct mg_context *server)
{
    documents = documents_read();
    mg_set_request_handler(server, "/", handle, NULL);
}
