/* HTTP, in SolidityGuard's dialect and OpenEnv's. */
#include "base/files.h"
#include "base/home.h"
#include "routes.h"

enum { MAX_ID_BYTES = 255, MAX_DEPTH = 32 };

typedef struct {
    json_t *query, *body;
    Refusal refusal;
} Request;

static json_t *documents; /* the answers that never change, by path */

/* From the query or the body, which must not disagree. NULL if neither has it. */
static const char *text_asked_for(Request *request, const char *key)
{
    const json_t *queried = json_object_get(request->query, key),
                 *sent = json_object_get(request->body, key);
    if (json_is_null(sent)) sent = NULL;
    const json_t *value = queried ? queried : sent;
    if (queried && sent && !json_equal(queried, sent))
        return refuse_with(&request->refusal, 422, "the query and the body disagree about %s", key);
    if (value && (json_string_length(value) == 0 || json_string_length(value) > MAX_ID_BYTES ||
                  strlen(json_string_value(value)) != json_string_length(value)))
        return refuse_with(&request->refusal, 422, "%s must be text of 1 to %d bytes", key,
                           MAX_ID_BYTES);
    return json_string_value(value);
}

/* An episode_id makes an episode private; without one, all callers share the task's. */
static Session *session_asked_for(Request *request, gboolean create, const AuditTask **task)
{
    const char *id = text_asked_for(request, "episode_id"),
               *task_id = text_asked_for(request, "task_id");
    *task = request->refusal.status ? NULL : task_asked_for(task_id, &request->refusal);
    if (!*task) return NULL;
    g_autofree char *key =
        id ? g_strconcat("episode ", id, NULL) : g_strconcat("task ", (*task)->id, NULL);
    Session *session = session_take(key, create);
    if (!session && create)
        return refuse_with(&request->refusal, 503, "the server holds its limit of %d episodes",
                           settings.max_episodes);
    if (!session || create || !task_id || !session->episode ||
        session->episode->variant->task == *task)
        return session;
    session_return(session);
    return refuse_with(&request->refusal, 422, "that episode is of another task");
}

static json_t *reset(Request *request)
{
    const char *queried = json_string_value(json_object_get(request->query, "seed"));
    json_auto_t *number = queried ? json_parse(queried, strlen(queried)) : NULL;
    const json_t *sent = json_object_get(request->body, "seed");
    if (queried && json_is_integer(sent) && !json_equal(number, sent))
        return refuse_with(&request->refusal, 422, "the query and the body disagree about seed");
    gint64 seed = NO_SEED;
    if (!seed_asked_for(queried ? (number ? number : json_false()) : sent, &seed,
                        &request->refusal))
        return NULL;
    const AuditTask *task = NULL;
    Session *session = session_asked_for(request, TRUE, &task);
    if (!session) return NULL;
    const char *id = text_asked_for(request, "episode_id");
    gboolean made = session_reset(session, task, seed, id, &request->refusal);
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
    const AuditTask *task = NULL;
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
    const AuditTask *task = NULL;
    Session *session = session_asked_for(request, FALSE, &task);
    if (request->refusal.status) return NULL;
    json_t *reply = session_state(session);
    if (session) session_return(session);
    json_object_update_missing_new(
        reply, json_pack("{ss ss si sb sb si si si sn}", "task_id", task->id, "difficulty",
                         task->level, "step_number", 0, "done", 0, "finalized", 0, "findings_count",
                         0, "patches_count", 0, "hints_used", 0, "last_reward"));
    return reply;
}

json_t *mcp_reply(const json_t *call)
{
    gboolean valid = json_is_string(json_object_get(call, "method"));
    return json_pack("{ss sO? s{si ss}}", "jsonrpc", "2.0", "id", json_object_get(call, "id"),
                     "error", "code", valid ? -32601 : -32600, "message",
                     valid ? "This environment has no MCP tools; use reset and step."
                           : "Invalid request");
}

static json_t *mcp(Request *request)
{
    return mcp_reply(request->body);
}

/* civetweb gives a thread 100 KB of stack, which jansson's own limit on depth would overrun. */
json_t *parse_message(const GString *bytes)
{
    gboolean quoted = FALSE;
    int depth = 0;
    for (gsize at = 0; at < bytes->len; at++) {
        char c = bytes->str[at];
        at += quoted && c == '\\';
        quoted ^= c == '"';
        if (!quoted) depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (depth > MAX_DEPTH) return NULL;
    }
    return json_parse_untrusted(bytes->str, bytes->len);
}

static json_t *read_query(const char *text, Refusal *refusal)
{
    json_t *query = json_object();
    g_autoptr(GHashTable) pairs =
        g_uri_parse_params(text ? text : "", -1, "&", G_URI_PARAMS_WWW_FORM, NULL);
    if (!pairs) refuse_with(refusal, 422, "the query is not NAME=VALUE pairs in UTF-8");
    const char *const keys[] = { "task_id", "episode_id", "seed", NULL };
    for (const char *const *key = keys; pairs && *key; key++)
        json_object_set_new(query, *key, json_string(g_hash_table_lookup(pairs, *key)));
    return query;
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
    json_auto_t *reply =
        request.refusal.status ? NULL : answer(info->request_method, info->local_uri, &request);
    int status = reply ? 200 : request.refusal.status;
    if (!reply) reply = refusal_reply(&request.refusal);
    g_autofree char *text = json_text(reply);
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
    g_autofree char *path = home_path("tools/audit/documents.json");
    documents = record_read(path, "the server's documents", "/schema", OR_EXIT);
    json_object_del(documents, "format");
    json_t *tasks = child_of(child_of(documents, "/tasks", json_object), "tasks", json_array);
    for (guint i = 0; i < settings.tasks->len; i++) {
        const AuditTask *task = settings.tasks->pdata[i];
        json_array_append_new(tasks,
                              json_pack("{ss ss ss ss ss}", "id", task->id, "task_id", task->id,
                                        "contract_name", task->contract, "difficulty", task->level,
                                        "description", task->description));
    }
    mg_set_request_handler(server, "/", handle, NULL);
}
