/* Grading equal inputs once. Two calls of a tool are twins if they are given one folder, and inputs
 * of the same bytes. The caller must give another folder, or empty it, when any setting differs. */
#pragma once

#include "base/cli.h"

#define TWINS_OPTION(folder)                                                                       \
    {                                                                                              \
        "twins", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, folder, NULL, NULL                \
    }

/* Whether a twin's result was copied to the output. If not, later twins wait until this process has
 * ended, and take its result if it wrote one. folder may be NULL. */
gboolean twins_copy_result(const char *folder, const Cli *cli, GError **error);
