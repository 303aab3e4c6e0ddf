/* A file's key is a hash of all that it is made from, other than the files of earlier stages: its
 * tool, its recipe, and the facts that the recipe's variables stand for. */
#pragma once

#include "plan.h"

/* By rule. The fact named "sources" counts for every rule. */
char *const *keys_of(const Plan *plan, Group *group);
/* Only to notice change, and quickly. NULL if the file cannot be read. */
char *hash_of_file(const char *path);
/* Of a file or all that a folder holds, as a fact. */
json_t *hash_of_tree(const char *path);
/* Of a program and the workers that it drives. */
json_t *hash_of_tool(const char *tool);
