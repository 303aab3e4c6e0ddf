/* What came of asking a model once. */
#pragma once

#include "models/http.h"

typedef enum {
    FAULT_NONE,
    FAULT_TEMPORARY,   /* worth another try */
    FAULT_COMMAND,     /* so is this, but it may be the one sample that the command fails on */
    FAULT_RATE_LIMIT,  /* worth waiting out */
    FAULT_UNREACHABLE, /* worth another try; if it lasts, every request to this server fails */
    FAULT_FINAL,       /* the same request would fail again */
    FAULT_OF_SAMPLE,   /* so would this one, as its reply is too slow or too long */
    FAULT_NO_ROOM,     /* so would this one, as its prompt does not fit */
    FAULT_NO_MODEL,    /* so would every request to this model */
    FAULT_DENIED,      /* the same, for want of a key or of credit */
    FAULT_SETTING,     /* the same, because of one of the user's settings */
} Fault;

typedef struct {
    Fault fault;
    char *problem;
    char *complaint; /* of a request that was refused as malformed: words that may name a field */
    int retry_after_ms;
    GString *text, *thinking;
    char *refusal;   /* or NULL */
    char *finish;    /* in the server's words */
    json_t *closing; /* the counters, under Ollama's names */
} Reply;

Reply *reply_new(void);
void reply_free(Reply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reply, reply_free)

void reply_fail(Reply *reply, Fault fault, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Sets the fault and returns TRUE unless the exchange ended properly. */
gboolean reply_fail_transport(Reply *reply, const Response *response);
/* Sets the fault that a server's error stands for; an abort for repetition, or a filter, is none.
 */
void reply_take_error(Reply *reply, json_int_t status, const char *message);
/* Sets the finish, or the fault that it stands for. An empty reason means done. */
void reply_end(Reply *reply, const char *reason);
/* The same for a reply that just stops. */
void reply_end_early(Reply *reply);
/* Whether an error says that the prompt does not fit the context window. */
gboolean says_no_room(const char *message);
void reply_append(GString *text, const json_t *string);
