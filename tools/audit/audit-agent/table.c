#include "table.h"

#include "base/error.h"

enum { STEP_SECONDS = 900 };

static json_t *post(const Table *table, const char *path, json_t *body)
{
    json_object_set_new(body, "episode_id", json_string(table->id));
    g_autoptr(Response) response = http_exchange(&table->server, path, body, STEP_SECONDS);
    json_decref(body);
    if (response->end != HTTP_ENDED)
        fail("ENV_URL=%s: %s; start a server with `make serve`", table->server.url,
             response->problem);
    json_t *reply = json_parse(response->body->str, response->body->len);
    if (response->status != 200 || !json_is_object(json_object_get(reply, "observation")))
        fail("%s%s: HTTP %ld: %.300s", table->server.url, path, response->status,
             response->body->str);
    return reply;
}

Table table_open(const char *url, const char *task, gint64 seed)
{
    Table table = { .actions = json_array() };
    if (!url) {
        table.episode = episode_new(audit_chosen_task(), seed, usual_prose_credit);
        table.observation = episode_observation(table.episode);
        return table;
    }
    table.server.url = g_strndup(url, strlen(url) - g_str_has_suffix(url, "/"));
    table.id = g_uuid_string_random();
    json_auto_t *reply = post(&table, "/reset",
                              json_pack("{ss so}", "task_id", task, "seed",
                                        seed == NO_SEED ? json_null() : json_integer(seed)));
    table.observation = json_incref(json_object_get(reply, "observation"));
    return table;
}

json_t *table_act(Table *table, const char *type, json_t *params)
{
    json_auto_t *action = json_pack("{ss so}", "action_type", type, "params", params);
    json_array_append(table->actions, action);
    g_autoptr(GError) error = NULL;
    json_t *info = table->episode ? episode_step(table->episode, action, &error) : NULL;
    if (error) fail("%s", error->message);
    json_auto_t *reply =
        info ? json_pack("{so so}", "info", info, "reward", episode_reward(table->episode))
             : post(table, "/step", json_copy(action));
    json_decref(table->reward);
    table->reward = json_incref(json_object_get(reply, "reward"));
    return json_incref(json_object_get(reply, "info"));
}
