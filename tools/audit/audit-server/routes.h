/* The server's two ways in. */
#pragma once

#include "sessions.h"

#include <civetweb.h>

enum { MAX_BODY_BYTES = 256 * 1024 };

void routes_add_http(struct mg_context *server);
void routes_add_socket(struct mg_context *server);
/* NULL unless it is JSON of a modest depth. */
json_t *parse_message(const GString *bytes);
/* The answer to any JSON-RPC call: this environment has no MCP tools. */
json_t *mcp_reply(const json_t *call);
