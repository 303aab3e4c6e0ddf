/* A project's sources, and which of its tests reach each. Paths are absolute. */
#pragma once

#include "solidity/project.h"

typedef struct {
    char *path;
    json_t *sources; /* the Solidity that it needs, as project_closure gives it */
    json_t *scripts; /* by path, the text of a Mocha file and of what it loads; NULL for Foundry's
                        kind */
} TestFile;

typedef struct {
    Project *project;
    GPtrArray *tests;
} Survey;

/* Of the project that holds path. */
Survey survey_open(const char *path);
/* Its own sources at or under path that have code, other than tests and mocks. */
json_t *survey_targets(const Survey *survey, const char *path);
/* An array of TestFile: first those named after the target, then the nearest. */
GPtrArray *survey_tests_reaching(const Survey *survey, const char *target);
/* From the project's root. One above it is named from its node_modules, or is NULL. */
const char *survey_name(const Survey *survey, const char *path);
