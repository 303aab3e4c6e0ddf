/* Joining a reply to a task's skeleton. */
#pragma once

/* answer may hold the whole file, the contract alone, or only functions; chosen is the source that
 * choose_source found in it, or NULL. name is the file's, without .sol. NULL if there is no code.
 */
char *complete_skeleton(const char *skeleton, const char *name, const char *answer,
                        const char *chosen);
