/* Where a project starts, and what its Hardhat, Foundry and Slither settings say. */
#pragma once

#include "project.h"

/* Sets all of the project but its files, from its target. */
void project_configure(Project *project);
