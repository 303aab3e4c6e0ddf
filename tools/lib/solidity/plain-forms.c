#include "plain-forms.h"

#include "ast.h"
#include "base/pattern.h"

/* Makes node one of another type, at the same place. Takes members. */
static void become(json_t *node, const char *type, json_t *members)
{
    json_object_set_new(members, "nodeType", json_string(type));
    const char *const kept[] = { "id", "src", "typeDescriptions", NULL };
    for (const char *const *key = kept; *key; key++) copy_member(members, node, *key);
    json_object_clear(node);
    json_object_update_new(node, members);
}

static json_t *node_at(const json_t *place, const char *type, json_t *members)
{
    json_t *node = json_copy((json_t *)place);
    become(node, type, members);
    return node;
}

static json_t *operation(const char *operator, json_t * left, json_t *right)
{
    return json_pack("{ss sO sO}", "operator", operator, "leftExpression", left, "rightExpression",
                     right);
}

/* c ? a : b becomes a | b & c, which has the type of a, and reads and calls all that it could. */
static int rewrite_ternaries(json_t *value)
{
    int count = 0;
    FOR_EACH_ITEM (item, value) count += rewrite_ternaries(item);
    FOR_EACH_MEMBER (key, member, value) count += rewrite_ternaries(member);
    if (!ast_is(value, "Conditional")) return count;
    json_auto_t *rest = node_at(value, "BinaryOperation",
                                operation("&", json_object_get(value, "falseExpression"),
                                          json_object_get(value, "condition")));
    become(value, "BinaryOperation",
           operation("|", json_object_get(value, "trueExpression"), rest));
    return count + 1;
}

/* kit.Base becomes Base. */
static int rewrite_alias(json_t *name)
{
    const char *dot = strrchr(get_string(name, "name"), '.');
    return dot && json_object_set_new(name, "name", json_string(dot + 1)) == 0;
}

/* 0x10 becomes 16, which solc has worked out for the type. */
static int rewrite_length(json_t *array)
{
    static Pattern folded = { .source = "_\\$(\\d++)_\\w++\\z" };
    json_t *length = json_object_get(array, "length");
    const char *type = ast_type_identifier(array);
    Match match;
    if (!json_is_object(length) || !pattern_find(&folded, type, strlen(type), 0, &match)) return 0;
    g_autofree char *decimal = match_text(&match, type, 1);
    if (has_string(length, "value", decimal) || ast_is(length, "Identifier")) return 0;
    become(length, "Literal",
           json_pack("{ss ss sn}", "kind", "number", "value", decimal, "subdenomination"));
    return 1;
}

static json_t *components_of(json_t *expression)
{
    json_t *components = json_object_get(expression, "components");
    if (get_boolean(expression, "isInlineArray")) return NULL;
    return json_array_size(components) == 1 ? components_of(json_array_get(components, 0))
                                            : components;
}

/* ((a, b), c) = (f(), 1); becomes { (a, b) = f(); c = 1; } */
static int rewrite_nested_tuples(json_t *statement)
{
    const json_t *assignment = json_object_get(statement, "expression");
    const json_t *left = components_of(json_object_get(assignment, "leftHandSide")),
                 *right = components_of(json_object_get(assignment, "rightHandSide"));
    gboolean is_nested = FALSE;
    FOR_EACH_ITEM (value, right)
        is_nested |= g_str_has_prefix(ast_type_identifier(value), "t_tuple");
    if (!is_nested) return 0;
    json_t *statements = json_array();
    FOR_EACH_ITEM (value, right) {
        json_t *target = json_array_get(left, value_index);
        json_t *expression = json_is_object(target)
                                 ? node_at(assignment, "Assignment",
                                           json_pack("{ss sO sO}", "operator", "=", "leftHandSide",
                                                     target, "rightHandSide", value))
                                 : json_incref(value);
        json_array_append_new(statements, node_at(statement, "ExpressionStatement",
                                                  json_pack("{so}", "expression", expression)));
    }
    become(statement, "Block", json_pack("{so}", "statements", statements));
    return 1;
}

static int rewrite(json_t *value)
{
    int count = rewrite_alias(json_object_get(value, "baseName")) +
                rewrite_alias(json_object_get(value, "modifierName"));
    if (ast_is(value, "VariableDeclaration"))
        count += rewrite_ternaries(json_object_get(value, "value"));
    count += rewrite_ternaries(json_object_get(value, "options"));
    if (ast_is(value, "ArrayTypeName")) count += rewrite_length(value);
    if (ast_is(value, "ExpressionStatement")) count += rewrite_nested_tuples(value);
    FOR_EACH_ITEM (item, value) count += rewrite(item);
    FOR_EACH_MEMBER (key, member, value) count += rewrite(member);
    return count;
}

gboolean plain_forms_rewrite(json_t *trees)
{
    return rewrite(trees) > 0;
}
