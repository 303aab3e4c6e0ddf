/* Running exploits and behaviour tests on a source that has the task's own names. Not for threads.
 *
 * What is wrong with the source goes to rejection, which may be NULL. A failure of the machinery
 * proves nothing, and sets error instead. */
#pragma once

#include "variant.h"

typedef enum {
    EXPLOIT_WORKS,
    EXPLOIT_STOPPED, /* its set-up went through, and its attack reverted or did no harm */
    EXPLOIT_BROKEN,  /* it failed for another reason, which proves nothing */
    EXPLOIT_NOT_RUN, /* the machinery failed */
} ExploitResult;

/* Makes it the source that the others run on. */
gboolean proof_compile(const char *source, GError **rejection, GError **error);
gboolean proof_behaves(const AuditTask *task, GError **rejection, GError **error);
ExploitResult proof_exploit(const AuditTask *task, int flaw, GError **rejection, GError **error);
/* Whether an agent's patch to a variant mends a flaw. The rejection gives nothing away. */
gboolean proof_patch(const Variant *variant, int flaw, const char *patch, GError **rejection,
                     GError **error);
