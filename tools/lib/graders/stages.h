/* One contract of a task, taken through the stages' programs with no make. Each runs in a process
 * of its own, so that no failure there can end a server. An error is a fault of ours, and no
 * verdict. */
#pragma once

#include "tasks/task.h"

typedef struct {
    const Task *task;
    char *stem; /* of its files, in a folder of its own that goes with it */
    char *source;
    json_t *compilation; /* without solc's input and output */
} Sample;

/* Each compiles it. A reply's contract is first taken out of its prose. */
Sample *sample_of_source(const Task *task, const char *source, GError **error);
Sample *sample_of_reply(const Task *task, const char *reply, GError **error);
void sample_free(Sample *sample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sample, sample_free)

gboolean sample_compiled(const Sample *sample);
/* Runs a tool on its compilation, with these options up to a NULL, and returns what that prints. */
char *sample_output(const Sample *sample, GError **error, const char *tool,
                    ...) G_GNUC_NULL_TERMINATED;

/* Each returns the stage's record. suite is "test" or "hidden". */
json_t *sample_test(const Sample *sample, const char *suite, GError **error);
json_t *sample_analyse(const Sample *sample, GError **error);
/* With a NULL attack, the search; what that finds is also written as an Attack. */
json_t *sample_attack(const Sample *sample, const char *attack, int seed, GError **error);
/* With honest parties that look like the attack. */
json_t *sample_masquerade(const Sample *sample, const char *attack, int seed, GError **error);
