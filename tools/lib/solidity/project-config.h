/* Where a project starts, and what its Foundry, Hardhat, Truffle and Slither settings say. */
#pragma once

#include "project-state.h"

/* Of the project that holds target, a file or a folder. */
ProjectConfig *project_config_read(const char *target, GError **error);
/* Of the project at root, whatever lies above it or is in the environment. */
ProjectConfig *project_config_at(const char *root, GError **error);
/* Adds one for each tool that is configured in folder, unless configs hold it already. */
gboolean project_configs_add(GPtrArray *configs, const char *folder, GError **error);
gboolean project_configs_hold(const GPtrArray *configs, const char *root, ProjectKind kind);
/* The compiler that Foundry's compilation_restrictions demand for a file, or NULL. */
const json_t *project_config_restriction(const ProjectConfig *config, const char *path);
/* As Hardhat chooses for a file: its own override, or the newest that its pragmas' ranges allow.
 * NULL if the project sets no compiler. */
const json_t *project_config_compiler(const ProjectConfig *config, const char *path,
                                      const json_t *ranges);
void project_config_free(ProjectConfig *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProjectConfig, project_config_free)
