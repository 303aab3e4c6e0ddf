/* Reading a data.json of any size, with one sample in memory at a time. */
#pragma once

#include "base/record.h"

#include <stdio.h>

/* keys are the model, the task and the iteration. To end the reading, it refuses. */
typedef gboolean (*SampleVisitor)(const char *const *keys, const json_t *sample, void *context,
                                  GError **error);

/* Fails unless the file is {model: {task: {iteration: sample}}}. A NULL path is stdin. */
gboolean data_visit(const char *path, SampleVisitor visit, void *context, GError **error);
/* The same from a stream, which it closes. */
gboolean data_visit_stream(FILE *stream, const char *name, SampleVisitor visit, void *context,
                           GError **error);
