#include "environment.h"

#include "base/error.h"

enum { STEP_SECONDS = 900 };

static json_t *post(const Environment *environment, const char *path, json_t *body)
{
    json_object_set_new(body, "episode_id", json_string(environment->id));
    g_autoptr(Response) response = http_exchange(&environment->server, path, body, STEP_SECONDS);
    json_decref(body);
    if (response->end != HTTP_ENDED)
        fail("ENV_URL=%s: %s; start a server with `make serve`", environment->server.url,
             response->problem);
    json_t *reply = json_parse(response->body->str, response->body->len);
    if (response->status != 200 || !json_is_object(json_object_get(reply, "observation")))
        fail("%s%s: HTTP %ld: %.300s", environment->server.url, path, response->status,
             response->body->str);
    return reply;
}

Environment environment_open(const char *url, const AuditChoice *choice, double prose_credit)
{
    Environment environment = { .actions = json_array() };
    if (!url) {
        Pick pick;
        choice_pick(choice, &pick, OR_EXIT);
        environment.episode = episode_new(&pick, prose_credit, OR_EXIT);
        environment.observation = episode_observation(environment.episode);
        return environment;
    }
    environment.server.url = g_strndup(url, strlen(url) - g_str_has_suffix(url, "/"));
    environment.id = g_uuid_string_random();
    json_auto_t *reply =
        post(&environment, "/reset",
             json_pack("{ss ss* ss* so}", "mode", choice->mode, "split", choice->split, "task_id",
                       choice->task, "seed",
                       choice->seed == NO_SEED ? json_null() : json_integer(choice->seed)));
    environment.observation = json_incref(json_object_get(reply, "observation"));
    return environment;
}

json_t *environment_step(Environment *environment, const char *type, json_t *params)
{
    json_auto_t *action = json_pack("{ss so}", "action_type", type, "params", params);
    json_array_append(environment->actions, action);
    json_t *info =
        environment->episode ? episode_step(environment->episode, action, OR_EXIT) : NULL;
    json_auto_t *reply =
        info ? json_pack("{so so}", "info", info, "reward", episode_reward(environment->episode))
             : post(environment, "/step", json_copy(action));
    json_decref(environment->reward);
    environment->reward = json_incref(json_object_get(reply, "reward"));
    return json_incref(json_object_get(reply, "info"));
}
