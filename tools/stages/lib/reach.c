#include "reach.h"

#include "solidity/ast.h"

const json_t *reach_node(const Reach *reach, json_int_t id)
{
    return g_hash_table_lookup(reach->by_id, GINT_TO_POINTER(id));
}

/* A contract is taken whole, for its virtual functions; of a library, only what is named. */
static gboolean holds_code(const json_t *node)
{
    return ast_is(node, "FunctionDefinition") || ast_is(node, "ModifierDefinition") ||
           ast_is(node, "VariableDeclaration") || has_string(node, "contractKind", "contract");
}

static void take(Reach *reach, const json_t *root)
{
    if (g_hash_table_contains(reach->seen, root)) return;
    g_autoptr(GPtrArray) nodes = ast_nodes(root);
    FOR_EACH (json_t, node, nodes)
        if (g_hash_table_add(reach->seen, node)) g_ptr_array_add(reach->nodes, node);
}

static void follow(Reach *reach, const json_t *id)
{
    const json_t *target = json_is_integer(id) ? reach_node(reach, json_integer_value(id)) : NULL;
    if (target && holds_code(target)) take(reach, target);
}

Reach *reach_new(const json_t *units, const char *own)
{
    Reach *reach = g_new(Reach, 1);
    *reach = (Reach){ g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL),
                      g_hash_table_new(NULL, NULL), g_ptr_array_new() };
    FOR_EACH_MEMBER (name, unit, units) {
        g_autoptr(GPtrArray) nodes = ast_nodes(json_object_get(unit, "ast"));
        FOR_EACH (json_t, node, nodes) {
            g_hash_table_insert(reach->file_of, node, (gpointer)name);
            if (json_object_get(node, "id"))
                g_hash_table_insert(reach->by_id, GINT_TO_POINTER(get_integer(node, "id")), node);
        }
        if (g_str_equal(own, name)) take(reach, json_object_get(unit, "ast"));
    }
    FOR_EACH (json_t, node, reach->nodes) {
        follow(reach, json_object_get(node, "referencedDeclaration"));
        follow(reach, json_object_get(node, "function")); /* of an operator */
    }
    return reach;
}

void reach_free(Reach *reach)
{
    g_hash_table_unref(reach->by_id);
    g_hash_table_unref(reach->file_of);
    g_hash_table_unref(reach->seen);
    g_ptr_array_unref(reach->nodes);
    g_free(reach);
}
