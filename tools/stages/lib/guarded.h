/* The reply, compiled so that it cannot reach the cheatcodes. */
#pragma once

#include "foundry-build.h"

typedef struct {
    const Suite *suite;
    char *output;      /* of solc, for the reply as it was written */
    json_t *units;     /* the "sources" of that output */
    const json_t *ast; /* the reply's own, among them */
    json_t *texts;     /* that replace some of the reply's closure; empty if it needs no guard */
} Guarded;

/* A failure, here and below, is the reply's; an error is ours. */
gboolean guarded_open(Guarded *reply, const Suite *suite, GError **failure, GError **error);
void guarded_clear(Guarded *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Guarded, guarded_clear)

/* The artifacts of a file of the project, which may import the reply. */
json_t *guarded_compile(const Guarded *reply, const char *entry, GError **failure, GError **error);
/* Those of the reply alone. */
json_t *guarded_artifacts(const Guarded *reply, GError **failure, GError **error);
