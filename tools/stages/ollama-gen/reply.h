/* What came of asking a model once. */
#pragma once

#include "models/http.h"

typedef enum {
    FAULT_NONE,
    FAULT_TEMPORARY,   /* worth another try */
    FAULT_FINAL,       /* the same request would fail again */
    FAULT_NO_ROOM,     /* so would this one: the prompt does not fit */
    FAULT_NO_MODEL,    /* so would every request to this model */
    FAULT_DENIED,      /* the same, for want of a key or of credit */
    FAULT_UNREACHABLE, /* worth another try; if it lasts, every request to this server fails */
} Fault;

typedef struct {
    Fault fault;
    char *problem;
    int retry_after;
    GString *text, *thinking;
    char *finish;    /* stop, length or repetition */
    json_t *closing; /* the counters, under Ollama's names */
} Reply;

Reply *reply_new(void);
void reply_free(Reply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reply, reply_free)

void reply_fail(Reply *reply, Fault fault, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Sets the fault and returns TRUE unless the exchange ended properly. */
gboolean reply_fail_transport(Reply *reply, const Response *response);
/* Sets the fault that a server's error stands for; an abort for repetition is none. */
void reply_take_error(Reply *reply, json_int_t status, const char *message);
void reply_append(GString *text, const json_t *string);
