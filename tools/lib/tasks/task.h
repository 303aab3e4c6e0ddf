/* One task of a dataset. */
#pragma once

#include "base/record.h"

typedef struct {
    char *name, *set;
    json_t *allow;  /* names of detectors */
    json_t *sha256; /* of each part that it has: prompt, test, hidden, helpers and reference */

    /* The rest is NULL in a task that was read from its description. */
    char *origin;                    /* where it was read, for messages */
    char *folder;                    /* NULL for a row of a CSV */
    char *prompt;                    /* as it is sent */
    char *test, *hidden, *reference; /* the last two may be empty */
    json_t *helpers;                 /* file name to text */
} Task;

/* With no parts yet. */
Task *task_new(const char *name, const char *set);
void task_free(Task *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

gboolean task_name_is_safe(const char *name);
/* From helpers/ in a folder. */
gboolean task_read_helpers(Task *task, const char *parent, const char *encoding, GError **error);
/* Once its parts are in. */
void task_hash_parts(Task *task);

/* What task.json holds; with_hashes, what dataset-split lists. */
json_t *task_description(const Task *task, gboolean with_hashes);
Task *task_from_description(const json_t *description, const char *path, GError **error);
Task *task_read_description(const char *path, GError **error);
/* Writes the files that the stages read, under a folder of results. */
gboolean task_write(const Task *task, const char *results, GError **error);
/* The task that was written there. */
Task *task_read_back(const char *results, const char *name, GError **error);
