/* Asking a server politely: a few requests at a time, a few tries each, one complaint a run. */
#pragma once

#include "reply.h"

typedef struct {
    Server server;
    int jobs, retries;
    char *outages; /* a folder in which the clients of one run note what is down; may be NULL */
} Client;

/* The record of a reply. Exits 1 if none could be had. */
json_t *client_generate(const Client *client, const json_t *request, const json_t *messages);
/* The models that can write, smallest first, a line each. Exits 1 if the server is down. */
char *client_list(const Client *client);
/* Exits 1, in one line, unless the server is up and has all the models. */
void client_check(const Client *client, char *const *models, int num_ctx);
