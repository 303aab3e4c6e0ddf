/* The server's ways in. */
#pragma once

#include "sessions.h"

#include <civetweb.h>

enum { MAX_BODY_BYTES = 256 * 1024, MAX_ID_BYTES = 255 };

void routes_add_http(struct mg_context *server);
void routes_add_socket(struct mg_context *server);
/* The answer to a JSON-RPC call, or JSON's null for a notification. key is that of the caller's
 * session, unless the call names one. */
json_t *mcp_reply(const json_t *request, const char *key, const json_t *asked);

/* The answers that never change, by path. */
json_t *documents_read(void);
json_t *tasks_document(const GArray *picks);

/* The keys that choose an episode, up to a NULL. */
extern const char *const EPISODE_KEYS[];
gboolean is_an_id(const json_t *value);
/* NULL unless it is JSON of a modest depth. */
json_t *parse_message(const GString *bytes);
/* Those keys of a URL's query. */
json_t *read_query(const char *text, Refusal *refusal);
