/* A user's code: its configuration, its files and what they import. Paths are absolute. */
#pragma once

#include "base/record.h"

typedef enum { PROJECT_PLAIN, PROJECT_HARDHAT, PROJECT_FOUNDRY } ProjectKind;

typedef struct {
    gboolean tests, dependencies; /* are reviewed too */
    char *encoding;
} Scope;

typedef struct {
    ProjectKind kind;
    Scope scope;
    char *target, *root;
    char *sources, *tests;  /* folders */
    json_t *libraries;      /* folders of dependencies, besides any node_modules */
    json_t *remappings;     /* [context:]prefix=target */
    json_t *compilers;      /* each {version, settings}; without a version, the pragmas choose */
    json_t *overrides;      /* one of those by a file's name */
    json_t *slither_config; /* may be NULL */
    json_t *entries;        /* the files to compile */
    int left_out;           /* files of tests and mocks that are not */
    json_t *texts;          /* by path, of the entries and all that they import */
    json_t *imports;        /* by path: each import, as written, to its path */
} Project;

/* Exits 1 if path holds no Solidity, or a file cannot be read. */
Project *project_open(const char *path, const Scope *scope);
void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

/* FALSE for a dependency, test or mock that is out of scope. */
gboolean project_reviews(const Project *project, const char *path);
/* Replaces a file's text in memory only, and reads what it now imports. */
void project_set_text(Project *project, const char *path, const char *text);
/* path below folder, or NULL if it lies elsewhere. Points into path. */
const char *path_within(const char *path, const char *folder);
