/* What differs between the ways of asking a model. */
#pragma once

#include "reply.h"

typedef struct {
    const json_t *request; /* its identity */
    const json_t *messages;
    json_t *fields;   /* all of the body but the messages */
    const char *task; /* its folder, for a command; may be NULL */
} Question;

typedef struct {
    json_t *(*fields_of)(const Server *server, const json_t *request);
    Reply *(*ask)(const Server *server, const Question *question);
    /* The model's digest and the serverVersion, as far as the server tells. May be NULL. */
    json_t *(*describe)(const Server *server, const char *model);
    const char *listing_path;
    const char *if_unreachable;
} Protocol;

extern const Protocol OLLAMA_PROTOCOL, OPENAI_PROTOCOL, COMMAND_PROTOCOL;
