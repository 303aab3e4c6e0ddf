/* Joining a reply to a task's skeleton. */
#pragma once

/* answer, less the tests, examples and quoted imports that stand beside its code. */
char *without_asides(const char *skeleton, const char *name, const char *answer);
/* answer may hold the whole file, the contract alone, or only functions; chosen is the source that
 * choose_source found in it, or NULL. name is the file's, without .sol. NULL if there is no code.
 */
char *complete_skeleton(const char *documented, const char *name, const char *answer,
                        const char *chosen);
