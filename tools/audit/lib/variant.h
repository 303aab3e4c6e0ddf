/* The contract of one episode. A seed must give the same one in every release. */
#pragma once

#include "audit-task.h"
#include "rename.h"

typedef struct {
    const AuditTask *task;
    gint64 seed;
    guint32 present; /* a bit for each flaw */
    Renaming renaming;
    char *source, *contract; /* as the agent sees them */
    GPtrArray *items;        /* the source's members */
} Variant;

Variant *variant_new(const AuditTask *task, gint64 seed, GError **error);
void variant_free(Variant *variant);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Variant, variant_free)

static inline gboolean variant_has(const Variant *variant, int flaw)
{
    return (variant->present >> flaw & 1) != 0;
}

/* The task's source with only these flaws left. */
char *source_with(const AuditTask *task, guint32 present, GError **error);
/* The part of an observation that never changes. */
json_t *variant_view(const Variant *variant);
/* The actions of an audit that finds and mends these flaws. */
json_t *variant_audit(const Variant *variant, guint32 flaws);
