/* Dividing a project into compilations. */
#pragma once

#include "graders/compiler.h"
#include "solidity/project.h"

/* The folder that sources are named from: the root, unless an import lies above it.
 * with_packages allows for all that a patch could import, so that no patch renames a source. */
char *project_base(const Project *project, gboolean with_packages);
/* An array of {entries, version, input}: one for each compiler that is needed, and more where
 * unrelated files define one name. With generate_code, solc does more than check types. */
json_t *units_of(const Project *project, const json_t *entries, const char *base,
                 const Compiler *chosen, gboolean generate_code, GError **error);
/* A unit with embedsCode asks for bytecode even without generate_code. This undoes that. */
void unit_forgo_code(json_t *unit);
