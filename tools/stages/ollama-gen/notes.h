/* What the clients of one run tell each other, through a folder: what is down, which fields a model
 * refuses, what has been said already, and what has been spent. */
#pragma once

#include <glib.h>

typedef struct {
    const char *folder;
    const char *server; /* its URL, or the command */
} Notes;

/* A note is a topic of a model, or of the whole server when model is "". */
gboolean noted(const Notes *notes, const char *model, const char *topic);
/* TRUE for the first client to note it, which is the one to say so. */
gboolean note(const Notes *notes, const char *model, const char *topic);
/* Waits until the first request to a model has been answered, or has had time to be refused, so
 * that the others need not be refused too. The first does not wait. */
void notes_await_first_answer(const Notes *notes, const char *model);

void notes_add_cost(const Notes *notes, double dollars);
double notes_spent(const Notes *notes);
