/* OpenEnv over WebSocket: a private episode for each connection. */
#include "routes.h"

enum { FINAL_FRAME = 0x80, OPCODE = 0x0f, MAX_WAITING = 64 };

typedef struct {
    struct mg_connection *connection;
    char *key;
    GString *message;    /* the frames so far */
    GThreadPool *worker; /* of one thread: the reader must stay free to answer pings */
} Client;

static void send_reply(const Client *client, const char *type, json_t *data)
{
    json_auto_t *reply = json_pack("{ss so}", "type", type, "data", data);
    g_autofree char *text = json_text(reply);
    mg_websocket_write(client->connection, MG_WEBSOCKET_OPCODE_TEXT, text, strlen(text));
}

static void send_error(const Client *client, const char *code, const char *message)
{
    send_reply(client, "error", json_pack("{ss ss}", "message", message, "code", code));
}

static void say_goodbye(const Client *client)
{
    mg_websocket_write(client->connection, MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE, "\x03\xe8", 2);
}

static void refuse_for_room(const Client *client)
{
    send_reply(client, "error",
               json_pack("{ss ss si si}", "message", "the server holds its limit of episodes",
                         "code", "CAPACITY_REACHED", "active_sessions", sessions_count(),
                         "max_sessions", settings.max_episodes));
    say_goodbye(client);
}

static json_t *reset(Session *session, const json_t *data, Refusal *refusal)
{
    if (data && !json_is_object(data)) return refuse_with(refusal, 422, "data must be an object");
    if (!session_reset(session, data, refusal)) return NULL;
    return session_openenv_reply(session, NULL);
}

static json_t *step(Session *session, const json_t *action, Refusal *refusal)
{
    if (!json_is_string(json_object_get(action, "action_type")))
        return refuse_with(refusal, 422, "data must be {\"action_type\": TEXT, \"params\": {...}}");
    json_auto_t *info = session_step(session, action, refusal);
    return info ? session_openenv_reply(session, info) : NULL;
}

static void answer_in_session(const Client *client, const char *type, const json_t *data)
{
    Session *session = session_take(client->key, TRUE);
    if (!session) {
        refuse_for_room(client);
        return;
    }
    Refusal refusal = { 0 };
    gboolean is_state = g_str_equal(type, "state");
    json_t *reply = is_state                     ? session_state(session)
                    : g_str_equal(type, "reset") ? reset(session, data, &refusal)
                                                 : step(session, data, &refusal);
    session_return(session);
    if (reply)
        send_reply(client, is_state ? "state" : "observation", reply);
    else
        send_error(client,
                   refusal.status == 422 || refusal.status == 404 ? "VALIDATION_ERROR"
                                                                  : "EXECUTION_ERROR",
                   refusal.message);
}

static void answer(gpointer data, gpointer context)
{
    pattern_forget_failure(); /* this thread has served others */
    const Client *client = context;
    g_autoptr(GString) text = data;
    json_auto_t *message = text->len > MAX_BODY_BYTES ? NULL : parse_message(text);
    const char *type = get_string(message, "type");
    if (text->len > MAX_BODY_BYTES)
        send_error(client, "VALIDATION_ERROR", "the message is over the limit of 256 KB");
    else if (!message)
        send_error(client, "INVALID_JSON", "the message is not JSON, or is nested too deeply");
    else if (g_strv_contains((const char *[]){ "reset", "step", "state", NULL }, type))
        answer_in_session(client, type, json_object_get(message, "data"));
    else if (g_str_equal(type, "mcp"))
        send_reply(client, "mcp", mcp_reply(json_object_get(message, "data"), client->key, NULL));
    else if (g_str_equal(type, "close"))
        say_goodbye(client);
    else
        send_error(client, "UNKNOWN_TYPE", "type must be reset, step, state, mcp or close");
}

static void on_ready(struct mg_connection *connection, void *data G_GNUC_UNUSED)
{
    Client *client = g_new(Client, 1);
    /* OpenEnv's MCP client joins the session that it has made over HTTP. */
    json_auto_t *query = read_query(mg_get_request_info(connection)->query_string, &(Refusal){ 0 });
    const json_t *id = json_object_get(query, "session_id");
    *client = (Client){ connection,
                        is_an_id(id) ? g_strconcat("episode ", json_string_value(id), NULL)
                                     : g_strdup_printf("socket %p", (void *)client),
                        g_string_new(NULL), g_thread_pool_new(answer, client, 1, FALSE, NULL) };
    mg_set_user_connection_data(connection, client);
    Session *session = session_take(client->key, TRUE);
    if (session)
        session_return(session);
    else
        refuse_for_room(client);
}

/* Returns whether to keep the connection. */
static int on_frame(struct mg_connection *connection, int bits, char *bytes, size_t length,
                    void *data G_GNUC_UNUSED)
{
    Client *client = mg_get_user_connection_data(connection);
    if ((bits & OPCODE) == MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE) say_goodbye(client);
    if ((bits & OPCODE) >= MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE)
        return (bits & OPCODE) != MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE;
    g_string_append_len(client->message, bytes,
                        (gssize)MIN(length, MAX_BODY_BYTES + 1 - client->message->len));
    if (!(bits & FINAL_FRAME)) return TRUE;
    g_thread_pool_push(client->worker, client->message, NULL);
    client->message = g_string_new(NULL);
    /* A client that sends ahead is read no faster than it is answered. */
    while (g_thread_pool_unprocessed(client->worker) > MAX_WAITING)
        g_usleep(G_TIME_SPAN_MILLISECOND);
    return TRUE;
}

static void on_close(const struct mg_connection *connection, void *data G_GNUC_UNUSED)
{
    Client *client = mg_get_user_connection_data(connection);
    if (!client) return;
    g_thread_pool_free(client->worker, FALSE, TRUE);
    if (g_str_has_prefix(client->key, "socket ")) session_drop(client->key);
    g_string_free(client->message, TRUE);
    g_free(client->key);
    g_free(client);
    mg_set_user_connection_data(connection, NULL);
}

void routes_add_socket(struct mg_context *server)
{
    mg_set_websocket_handler(server, "/ws", NULL, on_ready, on_frame, on_close, NULL);
}
