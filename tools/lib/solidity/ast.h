/* solc's syntax tree, as JSON. */
#pragma once

#include "base/record.h"

typedef struct {
    gsize start, end; /* bytes of the source */
} Span;

Span ast_span(const json_t *node);
gboolean ast_is(const json_t *node, const char *type);
/* Such as t_function_external_view$..., or "". */
const char *ast_type_identifier(const json_t *node);
/* Every node under root, itself included, in the order of the source. The nodes are borrowed. */
GPtrArray *ast_nodes(const json_t *root);
/* The same nodes, by their ids. */
GHashTable *ast_index(const json_t *root);
