#include "generate.h"

#include "base/slots.h"
#include "models/finish.h"
#include "models/host.h"
#include "models/request.h"
#include "refusals.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    FIRST_PAUSE_MS = 500,
    LONGEST_PAUSE_MS = 30000,
    FIRST_LIMIT_PAUSE_MS = 2000,
    RATE_LIMIT_MS = 300000, /* how long a limit is waited out when the server does not say */
    LONGEST_RETRY_AFTER_MS = 600000,
};

static void stop_if_spent(const Client *client)
{
    double budget = client->bounds.budget,
           spent = budget == LEFT_OUT ? 0 : notes_spent(&client->notes);
    if (budget == LEFT_OUT || spent < budget - 1e-9) return;
    if (note(&(Notes){ client->notes.folder, "" }, "", "budget"))
        fail("BUDGET=%g is spent ($%.4g), so no more is asked; run again to go on", budget, spent);
    note_failure("BUDGET is spent");
    exit(EXIT_FAILURE);
}

/* A try that failed may be billed too. */
static void count_cost(const Client *client, const Reply *reply)
{
    const char *model = client->settings->model;
    json_auto_t *cost = counters_cost(reply->closing, &client->price);
    if (client->bounds.budget == LEFT_OUT) return;
    if (cost)
        notes_add_cost(&client->notes, json_number_value(cost));
    else if (!reply->fault && note(&client->notes, model, "unpriced"))
        warning("%s: BUDGET cannot count it, as it has no .price or its server counts no tokens",
                model);
}

/* Leaves in record what was sent. */
static Reply *ask_in_turn(const Client *client, json_t *record)
{
    g_autofree char *key = host_key(client->notes.server),
                    *name = g_strdup_printf("server-%.16s", key);
    g_autofree char *prefix = runtime_path(name, OR_EXIT);
    int number = 0, slot = slot_acquire(prefix, client->bounds.jobs, &number, OR_EXIT);
    const json_t *request = json_object_get(record, "request");
    Reply *reply = NULL;
    for (gboolean again = TRUE; again;) {
        client_stop_if_down(client);
        stop_if_spent(client);
        json_t *fields = client->protocol->fields_of(&client->server, request);
        json_object_update_recursive(fields, json_object_get(request, "extra"));
        json_auto_t *changes = fields_adapt(fields, &client->notes, client->settings);
        json_object_set_new(record, "sent", fields);
        if (json_object_size(changes)) json_object_set(record, "adapted", changes);
        g_clear_pointer(&reply, reply_free);
        gint64 start = g_get_monotonic_time();
        reply = client->protocol->ask(
            &client->server,
            &(Question){ request, json_object_get(record, "messages"), fields, client->task });
        json_object_set_new(record, "seconds",
                            json_real((double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC));
        count_cost(client, reply);
        again = fields_learn(reply, fields, &client->notes, client->settings);
    }
    note(&client->notes, client->settings->model, "answered");
    close(slot);
    return reply;
}

typedef struct {
    int retries, pause_ms, limited_ms;
} Waiting;

/* A rate limit costs no retry. Returns the milliseconds until the next try, or 0 for no more. */
static int pause_after(const Client *client, const Reply *reply, Waiting *waiting)
{
    if (reply->retry_after_ms > LONGEST_RETRY_AFTER_MS || client->bounds.retries == 0) return 0;
    if (reply->fault == FAULT_RATE_LIMIT) {
        if (waiting->limited_ms >= (reply->retry_after_ms ? LONGEST_RETRY_AFTER_MS : RATE_LIMIT_MS))
            return 0;
        if (note(&client->notes, client->settings->model, "limited"))
            warning("%s: waiting out its rate limit, for some minutes at most; a lower GEN_JOBS "
                    "may help (%.300s)",
                    client->settings->model, reply->problem);
        int pause = reply->retry_after_ms
                        ? MAX(reply->retry_after_ms, FIRST_PAUSE_MS)
                        : CLAMP(waiting->limited_ms, FIRST_LIMIT_PAUSE_MS, LONGEST_PAUSE_MS);
        waiting->limited_ms += pause;
        return pause;
    }
    gboolean temporary = reply->fault == FAULT_TEMPORARY || reply->fault == FAULT_UNREACHABLE ||
                         reply->fault == FAULT_COMMAND;
    if (!temporary || waiting->retries++ == client->bounds.retries) return 0;
    waiting->pause_ms = CLAMP(waiting->pause_ms * 2, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
    return MAX(waiting->pause_ms, reply->retry_after_ms);
}

static Reply *ask_with_retries(const Client *client, json_t *record)
{
    if (client->protocol == &OPENAI_PROTOCOL)
        notes_await_first_answer(&client->notes, client->settings->model);
    for (Waiting waiting = { 0 };;) {
        Reply *reply = ask_in_turn(client, record);
        int pause = pause_after(client, reply, &waiting);
        if (pause == 0) return reply;
        reply_free(reply);
        g_usleep((gulong)g_random_int_range(pause, pause + pause / 4) * 1000);
    }
}

/* The setting that a reply which was cut off ran into. */
static const char *limit_of(const Reply *reply, const json_t *request)
{
    json_int_t written = get_integer(reply->closing, "eval_count"),
               most = get_integer(request, "maxTokens");
    if (!g_str_equal(finish_word(reply->finish), "length")) return NULL;
    gboolean window =
        finish_blames_window(reply->finish) ||
        (!json_object_get(request, "api") && (most == 0 || (written > 0 && written < most)));
    return window ? "num_ctx" : "max_tokens";
}

void generate(const Client *client, json_t *record)
{
    const json_t *request = json_object_get(record, "request");
    const char *model = client->settings->model;
    /* Asked first: nothing slow may stand between a finished reply and the store. */
    if (client->protocol->describe)
        json_object_update_new(record, client->protocol->describe(&client->server, model));
    g_autoptr(Reply) reply = ask_with_retries(client, record);
    /* In a further round it is the model's own last reply that fills the window. */
    if (reply->fault == FAULT_NO_ROOM && get_integer(request, "round") > 0) {
        warning("%s: no room in the context window for a further round", model);
        g_free(reply->finish);
        reply->finish = g_strdup("no_room");
        g_string_truncate(reply->text, 0);
    } else if (reply->fault) {
        client_fail(client, reply);
    }
    g_autofree char *date = date_now();
    json_object_update_new(
        record, json_pack("{ss% ss% ss sO ss* ss* so* ss}", "response", reply->text->str,
                          reply->text->len, "thinking", reply->thinking->str, reply->thinking->len,
                          "finishReason", finish_word(reply->finish), "promptInfos", reply->closing,
                          "refusal", reply->refusal, "limit", limit_of(reply, request), "cost",
                          counters_cost(reply->closing, &client->price), "receivedAt", date));
}
