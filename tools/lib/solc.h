/* Finding a Solidity compiler. */
#pragma once

#include <glib.h>

/* "0.8.25" is 8025; anything that is not such a version is -1. */
int solc_version_number(const char *version);
/* The folder of npm's solc in this version, which is installed on first use. */
char *solc_package(const char *version);
char *solc_native_path(const char *program);
char *solc_native_version(const char *program);
