/* Where the programs that the tools drive are installed. */
#pragma once

#include "base/error.h"
#include "base/record.h"

typedef enum {
    WORKER_SOLC,
    WORKER_SLITHER,
    WORKER_HARDHAT,
    WORKER_FOUNDRY,
    WORKER_KINDS
} WorkerKind;

const char *toolchain_worker_name(WorkerKind kind);
/* Fails if the worker is not installed. */
GStrv toolchain_worker_command(WorkerKind kind, GError **error);
/* Every file whose change may change the worker's answers. */
GPtrArray *toolchain_worker_files(WorkerKind kind, GError **error);
/* Changes whenever one of those files does, and is cheap enough for every job. */
char *toolchain_state(WorkerKind kind, GError **error);
/* The pinned version of an npm package, or of a Python one. */
char *toolchain_npm_version(const char *package, GError **error);
char *toolchain_pip_version(const char *package, GError **error);
/* The names of Slither's detectors, as an array. */
json_t *toolchain_detectors(GError **error);
