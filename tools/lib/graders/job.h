/* One job on a warm worker, within limits that do not depend on the machine's load.
 *
 * The client sends a JSON request and a NUL. The worker answers with a JSON object a line:
 *   {"pid":N}         the job has begun, in this process
 *   {"fault":TEXT}    the machinery failed; the sample is not to blame
 *   {"crash":TEXT}    the sample broke the worker
 *   {"done":{...}}    the answer; with "retire":true beside it, the worker must not be used again
 * Any other line is an event for the caller. */
#pragma once

#include "base/slice.h"
#include "toolchain.h"

typedef struct {
    int cpu_seconds;
    int megabytes;
    gboolean one_try; /* a crash or a limit counts at once, and not only if it happens again */
} Limits;

enum { DEFAULT_GAS_LIMIT = 6000000 };

/* clang-format off */
#define DEFAULT_LIMITS { .cpu_seconds = 60, .megabytes = 3072 }

#define LIMIT_OPTIONS(limits) (const GOptionEntry[]){                                              \
    { "cpu-limit", 0, 0, G_OPTION_ARG_INT, &(limits)->cpu_seconds,                                 \
      "CPU time of one job", "SECONDS" },                                                          \
    { "memory-limit", 0, 0, G_OPTION_ARG_INT, &(limits)->megabytes, "Memory of one job", "MB" },   \
    { 0 } }
/* clang-format on */

typedef struct {
    GString *transcript;
    json_t *events;
    Slice answer;  /* absent if the job was stopped */
    char *stopped; /* the crash or limit that it met on a second worker too */
} Job;

/* Fails, naming subject, only on a fault of the machinery. */
Job *job_run(WorkerKind kind, const Limits *limits, const char *request, const char *subject,
             GError **error);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)
