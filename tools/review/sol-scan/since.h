/* The project as it was at a commit. Nothing is checked out. */
#pragma once

#include "../lib/scan.h"

/* Its findings then, as entries of a baseline. The settings and libraries are today's. */
json_t *findings_since(const Project *project, char *const *paths, const ScanSettings *settings,
                       const char *ref, const char *folder);
