/* Reading a data.json of any size, with one sample in memory at a time. */
#pragma once

#include "record.h"

typedef void (*SampleVisitor)(const char *model, const char *task, const json_t *sample,
                              void *context);

/* Exits 1 unless the file is {model: {task: {iteration: sample}}}. A NULL path is stdin. */
void data_visit(const char *path, SampleVisitor visit, void *context);
