/* The code that an untrusted source can run as its own: itself, and what it uses of its imports. */
#pragma once

#include "base/record.h"

typedef struct {
    GHashTable *by_id;
    GHashTable *file_of; /* a node's source name */
    GHashTable *seen;
    GPtrArray *nodes; /* a parent comes before its children */
} Reach;

/* units is the "sources" of solc's output, and must outlive the result. own names one of them. */
Reach *reach_new(const json_t *units, const char *own);
const json_t *reach_node(const Reach *reach, json_int_t id);
void reach_free(Reach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reach, reach_free)
