#include "ast.h"

Span ast_span(const json_t *node)
{
    char *rest = NULL;
    gsize start = g_ascii_strtoull(get_string(node, "src"), &rest, 10);
    return (Span){ start, start + (*rest == ':' ? g_ascii_strtoull(rest + 1, NULL, 10) : 0) };
}

gboolean ast_is(const json_t *node, const char *type)
{
    return has_string(node, "nodeType", type);
}

const char *ast_type_identifier(const json_t *node)
{
    return get_string(json_object_get(node, "typeDescriptions"), "typeIdentifier");
}

static void collect(const json_t *value, GPtrArray *nodes)
{
    if (json_object_get(value, "nodeType")) g_ptr_array_add(nodes, (gpointer)value);
    FOR_EACH_ITEM (item, value) collect(item, nodes);
    FOR_EACH_MEMBER (key, member, value) collect(member, nodes);
}

static int compare_starts(gconstpointer left, gconstpointer right)
{
    gsize a = ast_span(*(json_t *const *)left).start, b = ast_span(*(json_t *const *)right).start;
    return (a > b) - (a < b);
}

GPtrArray *ast_nodes(const json_t *root)
{
    GPtrArray *nodes = g_ptr_array_new();
    collect(root, nodes);
    g_ptr_array_sort(nodes, compare_starts); /* stable, so a parent stays before its child */
    return nodes;
}

GHashTable *ast_index(const json_t *root)
{
    GHashTable *by_id = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    collect(root, nodes);
    for (guint i = 0; i < nodes->len; i++)
        if (json_object_get(nodes->pdata[i], "id"))
            g_hash_table_insert(by_id, GINT_TO_POINTER(get_integer(nodes->pdata[i], "id")),
                                nodes->pdata[i]);
    return by_id;
}
