/* A benchmark task with its flaws, for the prove and write modes. Once read they are never changed,
 * so threads may share them. */
#pragma once

#include "tasks/task.h"

typedef struct {
    char *name, *path;      /* the latter of its patch */
    char *patch, *attack;   /* their text */
    char *base_name, *base; /* the right answer that it is a patch to */
} CodeFlaw;

typedef struct {
    const Task *task;
    char *split;
    GPtrArray *flaws; /* of CodeFlaw */
} CodeTask;

/* An array of CodeTask, from a task's folder or a folder of them; NULL for those shipped. It lasts
 * until the program ends. */
const GPtrArray *code_tasks_read(const char *path, GError **error);
gboolean is_split(const char *name);
/* The base with the flaw in it. */
char *flawed_source(const CodeFlaw *flaw, GError **error);
