/* The declarations in a source or a fragment of one, which need not compile. */
#pragma once

#include <glib.h>

typedef enum {
    MEMBER_DIRECTIVE, /* a pragma or an import */
    MEMBER_CONTRACT,  /* or an interface or a library */
    MEMBER_CODE,      /* a function or a modifier, with a body */
    MEMBER_VARIABLE,
    MEMBER_OTHER,
} MemberKind;

typedef struct {
    MemberKind kind;
    char *key; /* its name; with parameter types for a function or an event, as in pay(uint256) */
    gsize start, end;
    gboolean qualified; /* a variable with a visibility, so not a local one */
    gsize body;         /* of a contract: after its brace */
    GPtrArray *members; /* of a contract */
} Member;

/* An array of Member, up to the first text that is no declaration. */
GPtrArray *members_of(const char *source);
const Member *member_named(const GPtrArray *members, const char *key);
