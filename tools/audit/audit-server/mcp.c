/* The actions as tools of the Model Context Protocol, with OpenEnv's sessions. */
#include "routes.h"

enum {
    INVALID_REQUEST = -32600,
    NO_SUCH_METHOD = -32601,
    INVALID_PARAMS = -32602,
    INTERNAL_ERROR = -32603
};

#define READ_TASK "read_task"

typedef struct {
    const json_t *params, *asked;
    const char *key; /* of its session */
    Refusal refusal;
} Call;

static json_t *initialize(Call *call)
{
    const char *version = get_string(call->params, "protocolVersion");
    return json_pack("{ss s{s{}} s{ss ss} ss}", "protocolVersion",
                     g_str_equal(version, "2025-03-26") ? version : "2025-06-18", "capabilities",
                     "tools", "serverInfo", "name", "solassay-audit", "version", SOLASSAY_VERSION,
                     "instructions", "Start with " READ_TASK ".");
}

static json_t *ping(Call *call G_GNUC_UNUSED)
{
    return json_object();
}

static json_t *list_tools(Call *call)
{
    Mode mode = MODE_REPORT;
    const char *asked = json_string_value(json_object_get(call->asked, "mode"));
    g_autoptr(GError) cause = NULL;
    if (!choice_check(&(AuditChoice){ .mode = asked ? (char *)asked : settings.usual.mode }, &mode,
                      &cause))
        return refuse_with(&call->refusal, 422, "%s", cause->message);
    Session *session = session_take(call->key, FALSE);
    if (session && session->episode) mode = session->episode->pick.mode;
    if (session) session_return(session);
    json_t *tools = actions_as_tools(mode);
    json_array_insert_new(tools, 0,
                          json_pack("{ss ss s{ss s{}}}", "name", READ_TASK, "description",
                                    "Read the task. It costs no step.", "inputSchema", "type",
                                    "object", "properties"));
    return json_pack("{so}", "tools", tools);
}

static json_t *use_tool(Call *call, Session *session)
{
    const char *name = get_string(call->params, "name");
    if (!session->episode && !session_reset(session, call->asked, &call->refusal)) return NULL;
    if (g_str_equal(name, READ_TASK)) return json_incref(session->episode->view);
    json_auto_t *action = json_pack("{ss sO*}", "action_type", name, "params",
                                    json_object_get(call->params, "arguments"));
    json_t *info = session_step(session, action, &call->refusal);
    if (info)
        json_object_update_new(info, json_pack("{si sb so}", "step_number", session->episode->steps,
                                               "done", episode_is_done(session->episode), "reward",
                                               episode_reward(session->episode)));
    return info;
}

/* A client that cannot reset gets the episode that its URL asks for. OpenEnv's client reads "data".
 */
static json_t *call_tool(Call *call)
{
    Session *session = session_take_or_refuse(
        call->key, !json_object_get(call->params, "session_id"), &call->refusal);
    if (!session)
        return call->refusal.status ? NULL
                                    : refuse_with(&call->refusal, 404, "no session has that id");
    json_auto_t *result = use_tool(call, session);
    g_autofree char *text = result ? json_text(result) : NULL;
    session_return(session);
    return result ? json_pack("{s[{ss ss}] sO sO sb}", "content", "type", "text", "text", text,
                              "structuredContent", result, "data", result, "isError",
                              has_string(result, "action_status", "error"))
                  : NULL;
}

static json_t *create_session(Call *call)
{
    g_autofree char *id = g_uuid_string_random(), *key = g_strconcat("episode ", id, NULL);
    Session *session = session_take_or_refuse(key, TRUE, &call->refusal);
    if (session) session_return(session);
    return session ? json_pack("{ss}", "session_id", id) : NULL;
}

static json_t *close_session(Call *call)
{
    const char *id = get_string(call->params, "session_id");
    if (!*id) return refuse_with(&call->refusal, 422, "session_id is required");
    session_drop(call->key);
    return json_pack("{ss sb}", "session_id", id, "closed", TRUE);
}

static json_t *failure(const json_t *request, int code, const char *message)
{
    return json_pack("{ss sO? s{si ss}}", "jsonrpc", "2.0", "id", json_object_get(request, "id"),
                     "error", "code", code, "message", message);
}

json_t *mcp_reply(const json_t *request, const char *key, const json_t *asked)
{
    static const struct {
        const char *name;
        json_t *(*handle)(Call *);
    } methods[] = { { "initialize", initialize },
                    { "ping", ping },
                    { "tools/list", list_tools },
                    { "tools/call", call_tool },
                    { "openenv/session/create", create_session },
                    { "openenv/session/close", close_session } };
    const char *method = get_string(request, "method");
    const json_t *params = json_object_get(request, "params"),
                 *id = json_object_get(params, "session_id");
    if (!*method || (id && !is_an_id(id)))
        return failure(request, INVALID_REQUEST, "Invalid request");
    if (g_str_has_prefix(method, "notifications/")) return json_null();
    g_autofree char *own = id ? g_strconcat("episode ", json_string_value(id), NULL) : NULL;
    Call call = { params, asked, own ? own : key, { 0 } };
    for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
        if (!g_str_equal(method, methods[i].name)) continue;
        json_t *result = methods[i].handle(&call);
        if (!result)
            return failure(request, call.refusal.status >= 500 ? INTERNAL_ERROR : INVALID_PARAMS,
                           call.refusal.message);
        return json_pack("{ss sO? so}", "jsonrpc", "2.0", "id", json_object_get(request, "id"),
                         "result", result);
    }
    return failure(request, NO_SUCH_METHOD, "Method not found");
}
