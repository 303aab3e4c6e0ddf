/* One file of tests, or a scene, and all that it runs with. */
#pragma once

#include "tasks/task-project.h"

typedef struct {
    char *file, *source; /* the latter is empty if there are no tests */
    char *folder;        /* that holds the file */
    int gas_limit;
    char *seed; /* of Mocha's accounts and amounts, or NULL */
    gboolean bail, load_only;
    gboolean is_scene; /* and so Solidity, whatever the file is called */
    Limits limits;
    Compiler
        compiler; /* once the suite is open: the one that compiled the reply, with its settings */

    /* As Task has them; in a folder that is no task's, only the tests and helpers/ of --helpers. */
    json_t *files;
    json_t *left_out; /* titles of tests that are neither run nor declared, as keys */
    /* With the reply, the tests and the Solidity beside them laid over it. Those go under test/,
     * the helpers also under helpers/, and what hidden/ holds at the root, for the hidden tests
     * only. */
    TaskProject *project;
    char *entry; /* the test file's name there, if it is Solidity */

    /* The reply's record. With load_only it is the reference's or the skeleton's, or NULL. */
    char *compilation;
    const char *subject; /* for messages */
} Suite;

/* Reads all that lies beside suite->file, whose source is given. compilation is a path, and helpers
 * a folder or NULL. */
gboolean suite_open(Suite *suite, const char *compilation, const char *helpers, GError **error);
