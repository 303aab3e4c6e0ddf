/* Asking a server politely: a few requests at a time, a few tries each, one complaint a run. */
#pragma once

#include "models/settings.h"
#include "protocol.h"

typedef struct {
    const Protocol *protocol;
    Server server;
    int jobs, retries;
    char *outages; /* a folder in which the clients of one run note what is down; may be NULL */
} Client;

/* Works out the server. Not needed while replies come from the store. */
void client_open(Client *client, const ModelSettings *settings);
/* Adds the reply to the record of a request. Exits 1 if none could be had. */
void client_generate(const Client *client, json_t *record);
/* The models that can write, smallest first, a line each. Exits 1 if the server is down. */
char *client_list(const Client *client);
/* Exits 1, in one line, unless the server is up and has all the models. */
void client_check(const Client *client, char *const *models, int num_ctx);
