/* What came of asking a model once. */
#pragma once

#include "http.h"

typedef enum {
    FAULT_NONE,
    FAULT_PASSING,     /* worth another try */
    FAULT_FINAL,       /* the same request would fail again */
    FAULT_NO_MODEL,    /* so would every request to this model */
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
/* One JSON value from a server, whatever bytes its strings hold; NULL if it is not JSON. */
json_t *reply_parse_json(const char *bytes, gsize length);
void reply_append(GString *text, const json_t *string);
