/* One task of a dataset. */
#pragma once

#include "base/record.h"

typedef struct {
    char *name, *set;
    char *set_version; /* NULL if the set has none */
    json_t *allow;     /* waivers: "detector" or "detector(function)" */
    /* Of each part that it has: prompt, test, hidden, helpers, reference, context, skeleton and
     * scene. */
    json_t *sha256;

    /* The rest is NULL in a task that was read from its description. */
    char *origin; /* where it was read, for messages */
    char *folder; /* NULL for a row of a CSV */
    char *prompt; /* as it is sent */
    /* What grading reads, as a map of names in the task's folder to text: the tests and the files
     * beside them, reference.sol, skeleton.sol, scene.sol, context/, hidden/, and helpers/ with its
     * set's. */
    json_t *files;
} Task;

/* With no files yet. */
Task *task_new(const char *name, const char *set);
void task_free(Task *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

gboolean task_name_is_safe(const char *name);
/* "" if it has no such file. */
const char *task_file(const Task *task, const char *name);
/* The name of its "test" or "hidden" file, such as hidden.t.sol. That in .js if it has none. */
const char *task_tests_name(const Task *task, const char *suite);
/* Once its prompt and files are in. */
void task_hash_parts(Task *task);

/* What task.json holds; with_hashes, what dataset-split lists. */
json_t *task_description(const Task *task, gboolean with_hashes);
Task *task_from_description(const json_t *description, const char *path, GError **error);
Task *task_read_description(const char *path, GError **error);

/* Under a folder of results, the copies of tasks' folders that the stages read. */
#define TASK_COPIES ".tasks/.copies"

/* Writes that copy, and the task's description, prompt, reference and visible tests. */
gboolean task_write(const Task *task, const char *results, GError **error);
/* The task that was written there. */
Task *task_read_back(const char *results, const char *name, GError **error);
