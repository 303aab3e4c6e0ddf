/* What an agent may do in each mode, and the info that a step gives back. */
#pragma once

#include "base/record.h"

typedef enum { MODE_REPORT, MODE_PROVE, MODE_WRITE, MODE_COUNT } Mode;
extern const char *const MODE_NAMES[MODE_COUNT];

enum {
    MAX_STEPS = 30,
    MAX_NAME_BYTES = 500,
    MAX_DESCRIPTION_BYTES = 10000,
    MAX_SOURCE_BYTES = 100000
};

/* All of an action that can matter. A field that is too long, or no text, becomes false. */
json_t *action_trimmed(const json_t *action);
/* The info that refuses a trimmed action, or NULL if the mode has it and its fields are fit. */
json_t *action_refusal(Mode mode, const json_t *action);
/* As MCP lists tools: {name, description, inputSchema} for each action of a mode, or of all for
 * MODE_COUNT. */
json_t *actions_as_tools(Mode mode);

/* With "error" as the key, that of a bad action. */
json_t *info_with(const char *key, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The info of a bad action if PCRE2 gave up on its text, as it would on every retry; else NULL. */
json_t *info_if_unsearchable(void);
