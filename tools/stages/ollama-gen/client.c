#include "client.h"

#include "base/text.h"
#include "models/host.h"
#include "models/request.h"
#include "ollama.h"

#include <stdlib.h>

void client_open(Client *client)
{
    const ModelSettings *settings = client->settings;
    gboolean openai = g_strcmp0(settings->api, "openai") == 0;
    const char *host =
        settings->host ? settings->host : g_getenv(openai ? "OPENAI_BASE_URL" : "OLLAMA_HOST");
    const char *usual_key = openai ? "OPENAI_API_KEY" : "OLLAMA_API_KEY";
    const char *key = g_getenv(settings->key_variable ? settings->key_variable : usual_key);
    client->protocol = settings->command ? &COMMAND_PROTOCOL
                       : openai          ? &OPENAI_PROTOCOL
                                         : &OLLAMA_PROTOCOL;
    if (!settings->command)
        client->server.url = openai ? host_of_openai(host, OR_EXIT) : host_of_ollama(host, OR_EXIT);
    client->server.key = key && !text_is_blank(key) ? g_strstrip(g_strdup(key)) : NULL;
    client->server.timeout = client->bounds.timeout;
    client->notes.server = settings->command ? settings->command : client->server.url;
    conceal(client->server.key); /* servers quote a wrong key in their errors */
}

static G_NORETURN void fail_quietly(void)
{
    note_failure("the server or the model was given up earlier in the run");
    exit(EXIT_FAILURE);
}

void client_stop_if_down(const Client *client)
{
    const char *model = client->settings->model;
    if (noted(&client->notes, "", "down") || (model && noted(&client->notes, model, "down")))
        fail_quietly();
}

static G_NORETURN void fail_unreachable(const Client *client, const char *problem)
{
    if (!note(&client->notes, "", "down")) fail_quietly();
    g_autofree char *url = host_shown(client->server.url);
    fail("%s: no server answers (%s); %s", url, problem, client->protocol->if_unreachable);
}

static G_NORETURN void fail_missing(const Client *client, char *const *models,
                                    const json_t *listing)
{
    gboolean first = FALSE;
    for (char *const *model = models; *model; model++)
        first |= note(&client->notes, *model, "down");
    if (!first) fail_quietly();
    g_autoptr(GString) installed = g_string_new(NULL);
    FOR_EACH_ITEM (entry, json_object_get(listing, "models"))
        g_string_append_printf(installed, " %s", get_string(entry, "name"));
    g_autofree char *url = host_shown(client->server.url);
    g_autofree char *names = g_strjoinv(", ", (char **)models);
    g_autofree char *pulls = g_strjoinv("; ollama pull ", (char **)models);
    fail("%s: not installed on %s; run `ollama pull %s`, or choose among those installed:%s", names,
         url, pulls, installed->len ? installed->str : " none");
}

static json_t *installed_models(const Client *client)
{
    if (noted(&client->notes, "", "down")) fail_quietly();
    g_autoptr(Response) response =
        http_exchange(&client->server, client->protocol->listing_path, NULL, 30);
    if (response->end == HTTP_UNREACHABLE || response->end == HTTP_TIMED_OUT)
        fail_unreachable(client, response->problem);
    return json_parse(response->body->str, response->body->len);
}

static int compare_sizes(gconstpointer left, gconstpointer right)
{
    json_int_t a = get_integer(*(json_t *const *)left, "size");
    json_int_t b = get_integer(*(json_t *const *)right, "size");
    return (a > b) - (a < b);
}

char *client_list(const Client *client)
{
    if (client->settings->command) fail_usage("--list is for a server, not a command");
    json_auto_t *listing = installed_models(client);
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    FOR_EACH_ITEM (entry, json_object_get(listing, "models"))
        if (ollama_writes_locally(&client->server, get_string(entry, "name")))
            g_ptr_array_add(entries, entry);
    g_ptr_array_sort(entries, compare_sizes);
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        g_autofree char *name = text_printable(get_string(entries->pdata[i], "name"));
        g_string_append_printf(list, "%s\n", name);
    }
    return g_string_free(list, FALSE);
}

void client_check(const Client *client, char *const *models, int num_ctx)
{
    if (client->settings->command) return;
    json_auto_t *listing = installed_models(client);
    /* Elsewhere a listing proves nothing: llama.cpp answers to any name. A request will tell. */
    if (client->protocol != &OLLAMA_PROTOCOL || !json_is_array(json_object_get(listing, "models")))
        return;

    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    for (char *const *model = models; *model; model++) {
        if (!ollama_find_model(listing, *model))
            g_ptr_array_add(missing, *model);
        else if (note(&client->notes, *model, "setup"))
            ollama_warn_of_setup(&client->server, *model, num_ctx);
    }
    g_ptr_array_add(missing, NULL);
    if (missing->len > 1) fail_missing(client, (char **)missing->pdata, listing);
}

void client_fail(const Client *client, const Reply *reply)
{
    const char *model = client->settings->model;
    Fault fault = reply->fault;
    if (fault == FAULT_UNREACHABLE) fail_unreachable(client, reply->problem);
    if (fault == FAULT_NO_MODEL && client->protocol == &OLLAMA_PROTOCOL) {
        json_auto_t *listing = http_ask(&client->server, "/api/tags", NULL);
        fail_missing(client, (char *[]){ (char *)model, NULL }, listing);
    }
    /* Another alias of the model may not have the setting. */
    const char *topic = fault == FAULT_SETTING ? reply->problem : "down";
    gboolean lasting =
        fault >= FAULT_NO_MODEL || (fault == FAULT_RATE_LIMIT && client->bounds.retries > 0);
    if (lasting && !note(&client->notes, model, topic)) fail_quietly();
    if (fault == FAULT_NO_MODEL || fault == FAULT_DENIED) {
        g_autofree char *url = host_shown(client->server.url);
        fail("%s: %s; check the model's name, and the key and credit for %s", model, reply->problem,
             url);
    }
    gboolean alone =
        (fault == FAULT_OF_SAMPLE || fault == FAULT_COMMAND) && g_getenv("SOLASSAY_FAILURE_FILE");
    fail("%s: %s%s", model, reply->problem, alone ? MAY_BE_SET_ASIDE : "");
}
