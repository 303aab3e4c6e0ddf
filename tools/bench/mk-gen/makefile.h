/* A plan as a Makefile. */
#pragma once

#include "plan.h"

/* It takes the results to be where it lies itself, at path; with a NULL path it names them. */
char *makefile_of(const Plan *plan, const char *path);
/* Writes the plan so far among its bookkeeping, and has its steps run that. */
void makefile_draft(Plan *plan);
/* The same for the whole plan, where people look for it. */
void makefile_publish(Plan *plan);
/* FALSE for a user's own file. */
gboolean makefile_is_ours(const char *path);
