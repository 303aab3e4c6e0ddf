/* What a right patch may change, by the kind of finding that it mends. */
#pragma once

#include "graders/findings.h"

typedef enum {
    KIND_REENTRY,   /* nothing, but for calls made within a call */
    KIND_ACCESS,    /* who may call */
    KIND_PAYER,     /* whose tokens are spent */
    KIND_ROUNDING,  /* results, a little */
    KIND_UNCHECKED, /* a call whose inner call failed now reverts */
    KIND_FORM,      /* nothing */
    KIND_MEANING,   /* results, as they were the flaw */
} Kind;

Kind kind_of(const Finding *finding);
gboolean kind_is_about_rights(Kind kind);
