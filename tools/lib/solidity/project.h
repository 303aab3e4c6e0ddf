/* A user's code: its configuration, its files and what they import. Paths are absolute. */
#pragma once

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
} Project;

/* Fails if path holds no Solidity, or a file cannot be read. */
Project *project_open(const char *path, const Scope *scope, GError **error);
void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

/* FALSE for a dependency, test or mock that is out of scope. */
gboolean project_reviews(const Project *project, const char *path);
/* Replaces a file's text in memory only, and reads what it now imports. */
gboolean project_set_text(Project *project, const char *path, const char *text, GError **error);
/* path below folder, or NULL if it lies elsewhere. Points into path. */
const char *path_within(const char *path, const char *folder);
