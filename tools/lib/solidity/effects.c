#include "effects.h"

#include "base/pattern.h"

static const json_t *declaration_of(GHashTable *declarations, const json_t *use)
{
    return g_hash_table_lookup(declarations,
                               GINT_TO_POINTER(get_integer(use, "referencedDeclaration")));
}

gboolean writes_state(GHashTable *declarations, const json_t *statement)
{
    static Pattern in_storage = { .source = "^t_mapping|_storage(?:_ptr)?\\z" };
    if (!ast_is(statement, "ExpressionStatement")) return FALSE;
    const json_t *expression = json_object_get(statement, "expression");
    const json_t *target = json_object_get(
        expression, ast_is(expression, "Assignment") ? "leftHandSide" : "subExpression");
    if (ast_is(target, "Identifier"))
        return get_boolean(declaration_of(declarations, target), "stateVariable");
    const json_t *base =
        json_object_get(target, ast_is(target, "IndexAccess") ? "baseExpression" : "expression");
    return pattern_test(&in_storage, ast_type_identifier(base));
}

static gboolean reaches_out(GHashTable *declarations, const json_t *root, GHashTable *visited)
{
    static Pattern outward = {
        .source = "^t_function_(?:external_(?:non)?payable|barecall|baredelegatecall)"
    };
    if (!root || !g_hash_table_add(visited, (gpointer)root)) return FALSE;
    g_autoptr(GPtrArray) nodes = ast_nodes(root);
    for (guint i = 0; i < nodes->len; i++) {
        if (!ast_is(nodes->pdata[i], "FunctionCall")) continue;
        const json_t *callee = json_object_get(nodes->pdata[i], "expression");
        if (pattern_test(&outward, ast_type_identifier(callee)) ||
            (ast_is(declaration_of(declarations, callee), "FunctionDefinition") &&
             reaches_out(declarations, declaration_of(declarations, callee), visited)))
            return TRUE;
    }
    return FALSE;
}

gboolean calls_out(GHashTable *declarations, const json_t *statement)
{
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    return reaches_out(declarations, statement, visited);
}
