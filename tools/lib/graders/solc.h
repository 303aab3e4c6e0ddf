/* Finding a Solidity compiler. */
#pragma once

#include "base/error.h"

/* The folder of npm's solc in this version, which is installed on first use. */
char *solc_package(const char *version, GError **error);
char *solc_native_path(const char *program, GError **error);
char *solc_native_version(const char *program, GError **error);
