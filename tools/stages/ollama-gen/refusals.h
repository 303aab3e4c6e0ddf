/* Hosted models refuse fields that others take. One that we send by default gives way. */
#pragma once

#include "models/settings.h"
#include "notes.h"
#include "reply.h"

/* Renames and drops what this run knows the model to refuse. Returns what became of each such
 * field: its new name, or null. */
json_t *fields_adapt(json_t *fields, const Notes *notes, const ModelSettings *settings);
/* Whether the reply refuses one of the fields sent that can give way. If so, that is noted and
 * said. If it refuses one that the user set, its fault becomes one that says so. */
gboolean fields_learn(Reply *reply, const json_t *fields, const Notes *notes,
                      const ModelSettings *settings);
/* Of a stored reply that was made without a field which the user has set since. */
void fields_warn_of_dropped(const json_t *record, const Notes *notes,
                            const ModelSettings *settings);
