/* The warm workers of this checkout: at most one of each kind per core, started on demand. */
#pragma once

#include "toolchain.h"

#include <sys/types.h>

/* The sole use of one worker, until lease_release. */
typedef struct {
    WorkerKind kind;
    char *slot;  /* its lock file; the socket and the log lie beside it */
    char *state; /* of the toolchain that the worker must run */
    int lock;
    int connection;
    pid_t pid;
} Lease;

Lease *lease_acquire(WorkerKind kind, GError **error);
/* Connects, first starting a worker unless the slot holds an idle one of today's toolchain. */
gboolean lease_connect(Lease *lease, GError **error);
/* Ends the connection. A worker that is not kept is killed. */
void lease_disconnect(Lease *lease, gboolean keep_worker);
/* The last words on the worker's stderr. */
char *lease_log(const Lease *lease);
void lease_release(Lease *lease);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lease, lease_release)

/* Ends every worker, each once its present job is done. */
gboolean pool_stop(GError **error);
