/* Who is asked, and how to complain of them only once a run. */
#pragma once

#include "models/settings.h"
#include "notes.h"
#include "protocol.h"

typedef struct {
    const ModelSettings *settings;
    Bounds bounds;
    Price price;
    char *task;
    const Protocol *protocol;
    Server server;
    Notes notes;
} Client;

/* Works out the server. Not needed while replies come from the store. */
void client_open(Client *client);
/* The models that can write, smallest first, a line each. Exits 1 if the server is down. */
char *client_list(const Client *client);
/* Exits 1, in one line, unless the server is up and has all the models. */
void client_check(const Client *client, char *const *models, int num_ctx);

/* Exits 1, with no message, if this run has given the server or the model up. */
void client_stop_if_down(const Client *client);
/* Exits 1 with the reply's fault, giving up whatever it shows to be down. */
G_NORETURN void client_fail(const Client *client, const Reply *reply);
