/* Judging a patch by the tallies of run_both. */
#pragma once

#include "graders/findings.h"

/* What honest callers could do, they still can, with the same results. */
gboolean keeps_honest_use(const json_t *tallies, const Finding *finding, GError **error);
gboolean opens_nothing(const json_t *tallies, const Finding *finding, GError **error);
/* Whether a call of the flawed code worked in the original. If none did, the run says little. */
gboolean reached_flaw(const json_t *tallies, const Finding *finding);
/* Whether the stranger abused a flaw of re-entry or access in the original. */
gboolean showed_abuse(const json_t *tallies, const Finding *finding);
gboolean ends_abuse(const json_t *tallies, const Finding *finding, GError **error);
gboolean minds_failure(const json_t *tallies, const Finding *finding, GError **error);
/* Whether an honest user can still make some call of the flawed code. */
gboolean stays_open(const json_t *tallies, const Finding *finding, GError **error);
/* For a flaw that ordinary calls meet. */
gboolean changes_something(const json_t *tallies, const Finding *finding, GError **error);
