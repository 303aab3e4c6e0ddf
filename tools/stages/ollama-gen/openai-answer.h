/* Reading the answer to POST /chat/completions. */
#pragma once

#include "reply.h"

/* Sets from_ollama if Ollama's /v1 gave a whole reply. */
Reply *openai_read(const Response *response, gint64 nanoseconds, gboolean *from_ollama);
