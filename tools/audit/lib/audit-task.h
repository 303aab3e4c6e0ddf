/* The tasks of the audit environment. docs/audit-tasks.md describes their folders. Once read they
 * are never changed, so threads may share them. */
#pragma once

#include "base/pattern.h"
#include "base/record.h"

enum { MAX_FLAWS = 30 };

/* A kind of flaw, from tools/audit/kinds.json. */
typedef struct {
    const char *name;
    Pattern finding, fix;
} Kind;

typedef struct {
    char *id, *folder, *fix;
    json_t *facts;    /* its flaw.json */
    guint64 kinds;    /* a bit for each of the catalogue's */
    Pattern wording;  /* its own; the source is NULL if it has none */
    Pattern remedies; /* likewise */
} Flaw;

typedef struct {
    char *id, *folder, *source;
    const char *contract, *level, *description;
    json_t *facts;       /* its task.json */
    const GArray *kinds; /* of Kind: the whole catalogue */
    Flaw flaws[MAX_FLAWS];
    int flaw_count;
} AuditTask;

/* An array of AuditTask, from a task's folder or a folder of them; NULL for those shipped. Fails on
 * one that is unfit. It lasts until the program ends. */
const GPtrArray *audit_tasks_read(const char *path, GError **error);
gboolean is_severity(const char *name);

#define NO_SEED (-1)
