/* The generated Makefile. mk/run.mk and mk/model.mk include it and hold the recipes. */
#pragma once

#include "plan.h"

char *makefile_of(const Plan *plan);
/* Writes it under a name that holds its hash, and returns that path. */
char *makefile_install(const Plan *plan, const char *makefile);
