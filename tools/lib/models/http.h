/* One HTTP exchange with a model server. */
#pragma once

#include "base/record.h"

typedef struct {
    char *url;       /* the base, which may have a query */
    const char *key; /* a bearer token, or NULL */
    int timeout;     /* seconds for one generation */
} Server;

typedef enum { HTTP_ENDED, HTTP_UNREACHABLE, HTTP_BROKEN, HTTP_TIMED_OUT, HTTP_TOO_LONG } HttpEnd;

typedef struct {
    HttpEnd end;
    char *problem; /* unless it ended properly */
    long status;
    int retry_after_ms;
    GString *body;
} Response;

/* A GET, or with a body a POST. */
Response *http_exchange(const Server *server, const char *path, const json_t *body, int timeout);
/* The JSON of a quick exchange; NULL if there is none. */
json_t *http_ask(const Server *server, const char *path, const json_t *body);
void response_free(Response *response);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Response, response_free)
