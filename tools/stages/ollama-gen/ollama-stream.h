/* Reading the answer to POST /api/chat. */
#pragma once

#include "reply.h"

Reply *ollama_read(const Response *response);
