/* What a model must see to understand a finding, and what it is told of it. */
#pragma once

#include "graders/findings.h"
#include "solidity/ast.h"

typedef struct Outline Outline;

/* Of a unit that has solc's output, which must outlive it. */
Outline *outline_new(const json_t *unit);
void outline_free(Outline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outline, outline_free)

/* What its detector looks for. */
char *finding_about(const Finding *finding);
/* The finding in words, then the whole of every declaration that it is in, and as much of what
 * those use as fits. It names no file or line, so edits elsewhere leave it the same.
 * for_fix adds the file's imports, and the state, modifiers and constructors of its contract. */
char *finding_briefing(const Outline *outline, const Finding *finding, gboolean for_fix);
