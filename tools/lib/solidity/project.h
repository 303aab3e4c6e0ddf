/* A user's code: its configuration, its files and what they import. Paths are absolute. */
#pragma once

#include "base/files.h"
#include "project-config.h"

typedef struct {
    gboolean tests, dependencies; /* are reviewed too */
    char *encoding;
} Scope;

typedef struct {
    char *target;
    Scope scope;
    ProjectConfig *config;
    json_t *entries; /* the files to compile */
    int left_out;    /* files of tests and mocks that are not */
    json_t *texts;   /* by path, of the entries and all that they import */
    json_t *imports; /* by path: each import, as written, to its path */
    json_t *laid;    /* in a confined project, texts that stand in for files; else NULL */
} Project;

/* Fails if path holds no Solidity, or a file cannot be read. */
Project *project_open(const char *path, const Scope *scope, GError **error);
/* With no entries. Its imports lead to nothing outside root, which need not exist. */
Project *project_open_confined(const char *root, GError **error);
void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

/* FALSE for a dependency, test or mock that is out of scope. */
gboolean project_reviews(const Project *project, const char *path);
/* Whether it is one of the project's own tests, mocks or scripts. */
gboolean project_is_test(const Project *project, const char *path);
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
