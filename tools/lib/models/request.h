/* What makes one request to a model differ from another. */
#pragma once

#include "base/record.h"
#include "settings.h"

#define REFERENCE_MODEL "reference"
/* Ends the message of a fault that may be of one sample alone. */
#define MAY_BE_SET_ASIDE " (if this sample fails so again, it is set aside)"

/* Stored replies are found by the hash of this. A key may be added only if it is left out at its
 * default, or every stored reply would be asked for again. */
json_t *request_identity(const Sampling *sampling, const char *prompt_sha256, int iteration);
/* The record of a request, to which its reply is added. */
json_t *request_record(const Sampling *sampling, const char *prompt, int iteration);
/* The same for a further round. Only the latest reply is shown to the model, so that the chat does
 * not outgrow the context window. */
json_t *request_record_after(const json_t *previous, const char *feedback);
/* FALSE for the record of a round in which the model was not asked, or had no room to answer. */
gboolean record_is_a_try(const json_t *record);
/* In UTC, as records have it. */
char *date_now(void);
