/* Asking politely: a few requests at a time, a few tries each, and within a budget. */
#pragma once

#include "client.h"

/* Adds the reply to the record of a request. Exits 1 if none could be had. */
void generate(const Client *client, json_t *record);
