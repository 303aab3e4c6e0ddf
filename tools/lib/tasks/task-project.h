/* A task's context/ as a project that nothing can import its way out of. The reply, and then the
 * tests, are laid over it in memory. Files are named from its root. */
#pragma once

#include "graders/compiler.h"
#include "solidity/project.h"

typedef struct {
    Project *project;
    gboolean has_context;
    char *place; /* of the reply: SAMPLE_SOURCE in a task that has nothing to say about that */
} TaskProject;

/* folder is a task's; NULL gives an empty project. */
TaskProject *task_project_open(const char *folder, GError **error);
void task_project_free(TaskProject *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TaskProject, task_project_free)

/* What path.txt says; else src/NAME.sol in a task with a context, a skeleton or Foundry tests. */
char *task_place(const char *folder, GError **error);

void task_project_lay(TaskProject *task, const char *name, const char *text);
/* These entries and all that they import, as a map of names to text. remappings, an array, receives
 * what solc needs to follow the imports. */
json_t *task_project_sources(TaskProject *task, const json_t *entries, json_t *remappings,
                             GError **error);
/* The files that one of those imports, in order. */
json_t *task_project_imports(const TaskProject *task, const char *name);
/* chosen, with what the context's configuration says in its place. It borrows from both. */
Compiler task_project_compiler(const TaskProject *task, const Compiler *chosen);
/* Lays the reply in its place, and compiles it as compiler_run does. */
char *task_project_compile(TaskProject *task, const char *reply, const Compiler *chosen,
                           const Limits *limits, const char *subject, GError **error);
