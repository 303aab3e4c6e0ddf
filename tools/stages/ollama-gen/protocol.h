/* What differs between the protocols that model servers speak. */
#pragma once

#include "reply.h"

typedef struct {
    /* request is a request's identity. */
    Reply *(*chat)(const Server *server, const json_t *request, const json_t *messages);
    /* The model's digest and the serverVersion, as far as the server tells. */
    json_t *(*describe)(const Server *server, const char *model);
    const char *listing_path;
    const char *if_unreachable;
} Protocol;

extern const Protocol OLLAMA_PROTOCOL, OPENAI_PROTOCOL;
