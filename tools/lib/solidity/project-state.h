/* What is known of a user's code. project.h opens it. Paths are absolute. */
#pragma once

#include "base/files.h"
#include "base/record.h"

typedef enum { PROJECT_PLAIN, PROJECT_HARDHAT, PROJECT_FOUNDRY, PROJECT_TRUFFLE } ProjectKind;

typedef struct {
    ProjectKind kind;
    char *root, *tests; /* folders */
    json_t *sources;    /* folders; none in a plain project */
    json_t *libraries;  /* folders of dependencies, besides any node_modules */
    json_t *remappings; /* [context:]prefix=target */
    json_t
        *compilers; /* each {version, settings}; without a version, the pragmas and range choose */
    json_t *overrides;    /* one of those by a file's name */
    json_t *restrictions; /* one by a glob, for those files and all that import them */
    json_t *slither;      /* slither.config.json, or NULL */
    char *slither_path;
    json_t *profile; /* the one of foundry.toml that is in force; empty if there is none */
} ProjectConfig;

typedef struct {
    gboolean tests, dependencies; /* are reviewed too */
    char *encoding;
    char **excluded; /* globs */
    char *list;      /* a file of globs, which alone are reviewed */
    gboolean alone;  /* only the first target's own configuration is read */
    json_t *
        overlay; /* another state of the project: texts by path, and null for a file that is gone */
} Scope;

typedef struct {
    char *name;      /* for messages */
    json_t *targets; /* what the user named */
    Scope scope;
    GPtrArray *configs;    /* one for each tool in each project */
    ProjectConfig *config; /* the first */
    json_t *found;         /* as keys: every contract file under the targets */
    json_t *listed;        /* those of them that scope.list names, or NULL */
    json_t *entries;       /* those to compile */
    json_t *texts;         /* by path, of the entries and all that they import */
    json_t *imports;       /* by path: each import, as written, to its path */
    json_t *laid;          /* texts that stand in for files */
    gboolean confined;
} Project;
