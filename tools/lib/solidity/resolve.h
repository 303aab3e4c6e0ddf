/* Finding the file that an import means. */
#pragma once

#include "project-state.h"

/* NULL if there is no such file. */
char *resolve_import(const Project *project, const char *importer, const char *import);
/* For the first import of a package that leads nowhere: how to install it. NULL if there is none.
 */
char *resolve_advice(const Project *project);
