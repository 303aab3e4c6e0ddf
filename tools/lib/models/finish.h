/* Why a reply ended. Servers have many words for four things. */
#pragma once

#include "base/record.h"

typedef enum {
    FINISH_DONE,
    FINISH_CUT_OFF,
    FINISH_REFUSED, /* by the model, or by a filter */
    FINISH_FAULT,   /* of the server: the model has yet to answer */
    FINISH_UNKNOWN,
} FinishKind;

FinishKind finish_kind(const char *reason);
/* The word that a record uses: stop, length, repetition, refusal, content_filter, or reason. */
const char *finish_word(const char *reason);
/* Whether it says that the context window was full. */
gboolean finish_blames_window(const char *reason);
gboolean ends_in_repetition(const char *text, gsize length);
/* Whether a server that counted these tokens can have read all of the messages. */
gboolean count_covers(const json_t *messages, json_int_t tokens);
gsize bytes_in(const json_t *messages);
/* Why a reply that solassay 0.1 stored may be a server's fault and not the model's work, or NULL.
 */
const char *doubt_about(const json_t *record);
