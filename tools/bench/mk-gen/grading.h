/* What the benchmark and check-dataset both plan: tasks, and grading contracts against them. */
#pragma once

#include "plan.h"

/* Defines the variables of the grading stages, and plans to load each task's tests. */
void grading_plan(Plan *plan, const GPtrArray *tasks);
/* Writes the tasks' files, and tries whether their tests load. */
void grading_prepare(Plan *plan, const GPtrArray *tasks);
/* Why one of the test files of a stem of the list "tests" does not load; NULL if both do, or if
 * that has yet to be tried. */
char *grading_load_error(const Plan *plan, Stem *tests);
/* Plans a task's reference.sol, for a purpose. */
void grading_add_reference(Plan *plan, const Task *task, Purpose purpose);
