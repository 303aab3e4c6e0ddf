/* Running exploits and behaviour tests on a source that has the task's own names. Not for threads:
 * a failure of the machinery exits. */
#pragma once

#include "variant.h"

typedef enum {
    EXPLOIT_WORKS,
    EXPLOIT_STOPPED, /* its set-up went through, and its attack reverted or did no harm */
    EXPLOIT_BROKEN,  /* it failed for another reason, which proves nothing */
} ExploitResult;

/* Makes it the source that the others run on. Sets error if it does not compile. */
gboolean proof_compile(const char *source, GError **error);
/* error, if given, is set to what failed. */
gboolean proof_behaves(const AuditTask *task, GError **error);
ExploitResult proof_exploit(const AuditTask *task, int flaw, GError **error);
/* Whether an agent's patch to a variant mends a flaw. The error gives nothing away. */
gboolean proof_patch(const Variant *variant, int flaw, const char *patch, GError **error);
