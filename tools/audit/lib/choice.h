/* From what a user or a client asks for to one episode's task, flaw and seed. */
#pragma once

#include "actions.h"
#include "audit-task.h"
#include "code-task.h"

#define ANY_TASK "any"

/* As it was asked for. Each text may be NULL. */
typedef struct {
    char *dataset, *mode, *split, *task, *flaw;
    gint64 seed; /* NO_SEED for a report's task as listed */
} AuditChoice;

typedef struct {
    Mode mode;
    gint64 seed;
    const char *id, *level;
    const AuditTask *listed; /* in the report mode */
    const CodeTask *coded;   /* in the others */
    const CodeFlaw *flaw;    /* in the prove mode */
} Pick;

/* clang-format off */
#define DATASET_OPTIONS(choice) (const GOptionEntry[]){                                            \
    { "dataset", 0, 0, G_OPTION_ARG_FILENAME, &(choice)->dataset,                                  \
      "Tasks instead of those shipped", "DIR" },                                                   \
    { "mode", 0, 0, G_OPTION_ARG_FILENAME, &(choice)->mode, "report, prove or write (report)",     \
      "MODE" },                                                                                    \
    { "split", 0, 0, G_OPTION_ARG_FILENAME, &(choice)->split, "train or test", "SPLIT" },          \
    { 0 } }

#define EPISODE_OPTIONS(choice) (const GOptionEntry[]){                                            \
    { "task", 0, 0, G_OPTION_ARG_FILENAME, &(choice)->task, "The task, such as task1, or any",     \
      "ID" },                                                                                      \
    { "seed", 0, 0, G_OPTION_ARG_INT64, &(choice)->seed, "A variant of it", "N" },                 \
    { 0 } }
/* clang-format on */

/* Of all but the task: bad usage if it is unfit. */
gboolean choice_check(const AuditChoice *choice, Mode *mode, GError **error);
/* An array of Pick, without seed or flaw: the tasks of the mode and the split. A program reads each
 * dataset once. */
GArray *choice_tasks(const AuditChoice *choice, GError **error);
/* The seed chooses what is left open. Where one is needed and none was given, it is drawn. */
gboolean choice_pick(const AuditChoice *choice, Pick *pick, GError **error);
