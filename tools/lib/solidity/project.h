/* A user's code: its configuration, its files and what they import. Paths are absolute. */
#pragma once

#include "project-config.h"

/* Each path is a file, a folder or a standard JSON input. Fails if they hold no Solidity, or a file
 * cannot be read. */
Project *project_open(char *const *paths, const Scope *scope, GError **error);
/* With no entries. Its imports lead to nothing outside root, which need not exist. */
Project *project_open_confined(const char *root, GError **error);
void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

/* Replaces a file's text in memory only, and reads what it now imports. */
gboolean project_set_text(Project *project, const char *path, const char *text, GError **error);
/* Reads a file and what it imports, unless that has been done. */
gboolean project_read(Project *project, const char *path, GError **error);
/* Puts a text in a file's place in a confined project, which forgets what it has read. */
void project_lay(Project *project, const char *path, const char *text);
/* As keys, nearest first: these paths and all that they import, each with its distance. */
json_t *project_closure(const Project *project, const json_t *paths);
/* The texts of a closure, named from base. remappings, if it is an array, receives one for each
 * import that does not say its file's name. */
json_t *project_sources(const Project *project, const json_t *closure, const char *base,
                        json_t *remappings);
