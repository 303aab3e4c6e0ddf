/* Reading an agent's words. docs/audit-report.md states these rules. */
#pragma once

#include "variant.h"

enum { NO_FLAW = -1 };

/* The number of the listed flaw that a finding describes, present or not. Of two that fit equally,
 * the first that is not among reported is taken: which are present must not decide. */
int match_finding(const Variant *variant, guint32 reported, const char *name, const char *location,
                  const char *description);
/* Whether a patch is meant as Solidity, whether or not it is sound. */
gboolean patch_is_code(const char *patch);
/* A bit for each listed flaw, present or not, whose fix these words describe. */
guint32 prose_mends(const Variant *variant, const char *prose);
