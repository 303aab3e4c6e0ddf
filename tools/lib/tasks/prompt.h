/* What a model is sent for a task. A released task's prompt must never change by a byte, as stored
 * replies are found by it. */
#pragma once

#include "task.h"

/* The specification, then what the model needs of the context, the skeleton and the visible tests.
 */
char *prompt_of_task(const Task *task, const char *specification, gboolean hide_tests,
                     GError **error);
/* Without the lines that hold a canary: a model that was sent one could not be tested for it. */
char *without_canary(const char *text);
