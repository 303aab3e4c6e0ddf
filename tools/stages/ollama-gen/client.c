#include "client.h"

#include "base/error.h"
#include "base/files.h"
#include "base/slots.h"
#include "base/text.h"
#include "models/host.h"
#include "ollama.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { FIRST_PAUSE_MS = 500, LONGEST_PAUSE_MS = 30000, LONGEST_RETRY_AFTER = 600 };

void client_open(Client *client, const ModelSettings *settings)
{
    gboolean openai = g_strcmp0(settings->api, "openai") == 0;
    const char *host =
        settings->host ? settings->host : g_getenv(openai ? "OPENAI_BASE_URL" : "OLLAMA_HOST");
    const char *usual_key = openai ? "OPENAI_API_KEY" : "OLLAMA_API_KEY";
    const char *key = g_getenv(settings->key_variable ? settings->key_variable : usual_key);
    client->protocol = openai ? &OPENAI_PROTOCOL : &OLLAMA_PROTOCOL;
    client->server.url = openai ? host_of_openai(host, OR_EXIT) : host_of_ollama(host, OR_EXIT);
    client->server.key = key && !text_is_blank(key) ? g_strstrip(g_strdup(key)) : NULL;
    conceal(client->server.key); /* servers quote a wrong key in their errors */
}

/* Of the whole server when model is "". */
static char *outage_path(const Client *client, const char *model)
{
    g_autofree char *subject = g_strconcat(client->server.url, " ", model, NULL);
    g_autofree char *hash = text_sha256(subject);
    return g_build_filename(client->outages, hash, NULL);
}

static gboolean is_down(const Client *client, const char *model)
{
    g_autofree char *path = client->outages ? outage_path(client, model) : NULL;
    return path && file_exists(path);
}

/* TRUE for the first client of the run to notice, which is the one to say so. */
static gboolean note_outage(const Client *client, const char *model)
{
    if (!client->outages) return TRUE;
    g_autofree char *path = outage_path(client, model);
    make_folder(client->outages, OR_EXIT);
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd >= 0) close(fd);
    return fd >= 0 || errno != EEXIST;
}

static G_NORETURN void fail_quietly(void)
{
    note_failure("the server is down or lacks the model");
    exit(EXIT_FAILURE);
}

static G_NORETURN void fail_unreachable(const Client *client, const char *problem)
{
    if (!note_outage(client, "")) fail_quietly();
    g_autofree char *url = host_shown(client->server.url);
    fail("%s: no server answers (%s); %s", url, problem, client->protocol->if_unreachable);
}

static G_NORETURN void fail_refused(const Client *client, const char *model, const char *problem)
{
    if (!note_outage(client, model)) fail_quietly();
    g_autofree char *url = host_shown(client->server.url);
    fail("%s: %s; check the model's name, and the key and credit for %s", model, problem, url);
}

static G_NORETURN void fail_missing(const Client *client, char *const *models,
                                    const json_t *listing)
{
    gboolean first = FALSE;
    for (char *const *model = models; *model; model++) first |= note_outage(client, *model);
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
    if (is_down(client, "")) fail_quietly();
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
    json_auto_t *listing = installed_models(client);
    /* Elsewhere a listing proves nothing: llama.cpp answers to any name. A request will tell. */
    if (client->protocol != &OLLAMA_PROTOCOL || !json_is_array(json_object_get(listing, "models")))
        return;

    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    for (char *const *model = models; *model; model++) {
        g_autofree char *warned = g_strconcat(*model, " warned", NULL);
        if (!ollama_find_model(listing, *model))
            g_ptr_array_add(missing, *model);
        else if (note_outage(client, warned))
            ollama_warn_of_setup(&client->server, *model, num_ctx);
    }
    g_ptr_array_add(missing, NULL);
    if (missing->len > 1) fail_missing(client, (char **)missing->pdata, listing);
}

static Reply *ask_in_turn(const Client *client, const json_t *request, const json_t *messages)
{
    g_autofree char *key = host_key(client->server.url);
    g_autofree char *name = g_strdup_printf("server-%.16s", key);
    g_autofree char *prefix = runtime_path(name, OR_EXIT);
    int number = 0, slot = slot_acquire(prefix, client->jobs, &number, OR_EXIT);
    if (is_down(client, "") || is_down(client, get_string(request, "model"))) fail_quietly();
    Reply *reply = client->protocol->chat(&client->server, request, messages);
    close(slot);
    return reply;
}

static Reply *ask_with_retries(const Client *client, const json_t *request, const json_t *messages)
{
    for (int retry = 0, pause = FIRST_PAUSE_MS;;
         retry++, pause = MIN(pause * 2, LONGEST_PAUSE_MS)) {
        Reply *reply = ask_in_turn(client, request, messages);
        gboolean temporary = reply->fault == FAULT_TEMPORARY || reply->fault == FAULT_UNREACHABLE;
        if (!temporary || retry == client->retries || reply->retry_after > LONGEST_RETRY_AFTER)
            return reply;
        int milliseconds = MAX(g_random_int_range(pause, pause * 5 / 4), reply->retry_after * 1000);
        reply_free(reply);
        g_usleep((gulong)milliseconds * 1000);
    }
}

void client_generate(const Client *client, json_t *record)
{
    const json_t *request = json_object_get(record, "request");
    const char *model = get_string(request, "model");
    /* Asked first: nothing slow may stand between a finished reply and the store. */
    json_object_update_new(record, client->protocol->describe(&client->server, model));
    g_autoptr(Reply) reply = ask_with_retries(client, request, json_object_get(record, "messages"));
    if (reply->fault == FAULT_UNREACHABLE) fail_unreachable(client, reply->problem);
    if (reply->fault == FAULT_NO_MODEL && client->protocol == &OLLAMA_PROTOCOL) {
        json_auto_t *listing = http_ask(&client->server, "/api/tags", NULL);
        fail_missing(client, (char *[]){ (char *)model, NULL }, listing);
    }
    if (reply->fault == FAULT_NO_MODEL || reply->fault == FAULT_DENIED)
        fail_refused(client, model, reply->problem);
    /* In a further round it is the model's own last reply that fills the window. */
    if (reply->fault == FAULT_NO_ROOM && get_integer(request, "round") > 0) {
        warning("%s: no room in the context window for a further round", model);
        g_free(reply->finish);
        reply->finish = g_strdup("no_room");
    } else if (reply->fault) {
        fail("%s: %s", model, reply->problem);
    }
    json_object_update_new(record, json_pack("{ss% ss% ss sO}", "response", reply->text->str,
                                             reply->text->len, "thinking", reply->thinking->str,
                                             reply->thinking->len, "finishReason", reply->finish,
                                             "promptInfos", reply->closing));
}
