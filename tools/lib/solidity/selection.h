/* Which of a project's files are reviewed, and the rule that leaves out each of the others. */
#pragma once

#include "project-state.h"

#define RULE_TEST "test or mock"

/* Fills found and entries, and adds the configurations that lie under the targets. */
gboolean project_select(Project *project, GError **error);

/* The one that governs a file. */
const ProjectConfig *project_config_of(const Project *project, const char *path);
gboolean project_is_dependency(const Project *project, const char *path);
/* Whether it is one of the project's own tests, mocks or scripts. */
gboolean project_is_test(const Project *project, const char *path);
/* Whether the findings in a file count, once it is compiled. */
gboolean project_reviews(const Project *project, const char *path);
/* Why a file is not compiled for its own sake, or NULL. */
const char *project_rule_against(const Project *project, const char *path);
/* FALSE for a contract in another language. */
gboolean project_is_solidity(const Project *project, const char *path);
