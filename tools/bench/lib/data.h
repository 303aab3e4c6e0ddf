/* Reading a data.json of any size, with one sample in memory at a time. */
#pragma once

#include "base/record.h"

#include <stdio.h>

/* keys are the model, the task and the iteration. */
typedef void (*SampleVisitor)(const char *const *keys, const json_t *sample, void *context);

/* Exits 1 unless the file is {model: {task: {iteration: sample}}}. A NULL path is stdin. */
void data_visit(const char *path, SampleVisitor visit, void *context);
/* The same from a stream, which it closes. */
void data_visit_stream(FILE *stream, const char *name, SampleVisitor visit, void *context);
