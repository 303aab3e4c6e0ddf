/* Where a model server is. */
#pragma once

#include <glib.h>

/* The base URL that Ollama's own clients read from OLLAMA_HOST, without a final slash. */
char *host_of_ollama(const char *setting, GError **error);
/* The same from OPENAI_BASE_URL, which has no default. */
char *host_of_openai(const char *setting, GError **error);
gboolean host_is_loopback(const char *url);
/* One name for the spellings of one server. */
char *host_key(const char *url);
/* The URL without its password and its query, for messages. */
char *host_shown(const char *url);
