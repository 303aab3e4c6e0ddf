/* Running a project's own tests, on a copy of it. */
#pragma once

#include "solidity/project.h"

/* The shell command that runs them, or NULL if the project has none. */
const char *tests_command(const Project *project);
/* With the texts of changed, a map of paths, in place of those files. Sets error if they fail. */
gboolean tests_pass(const Project *project, const char *command, const json_t *changed,
                    GError **error);
