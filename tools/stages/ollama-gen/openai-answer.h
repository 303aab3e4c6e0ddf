/* Reading the answer to POST /chat/completions. */
#pragma once

#include "reply.h"

Reply *openai_read(const Response *response, gint64 nanoseconds);
