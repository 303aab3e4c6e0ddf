#include "gutting.h"

#include "base/error.h"
#include "base/pattern.h"
#include "solidity/effects.h"

#define SIZE "size"

typedef struct {
    GHashTable *by_id, *visited;
    const char *file; /* its number, as it ends each node's src */
    json_t *work;     /* each effect, in words, to how often it occurs */
} Survey;

static const json_t *referenced(const Survey *survey, const json_t *node)
{
    return g_hash_table_lookup(survey->by_id,
                               GINT_TO_POINTER(get_integer(node, "referencedDeclaration")));
}

static void note(const Survey *survey, const char *verb, const char *name)
{
    g_autofree char *effect = g_strconcat(verb, " ", name, NULL);
    json_object_set_new(survey->work, effect, json_integer(1));
}

/* The variable in a[i].b, or the field where a is only a pointer to storage. */
static const char *written_name(const Survey *survey, const json_t *target)
{
    const json_t *base =
        json_object_get(target, ast_is(target, "IndexAccess") ? "baseExpression" : "expression");
    if (ast_is(target, "MemberAccess")) return get_string(target, "memberName");
    return base ? written_name(survey, base) : get_string(target, "name");
}

static gboolean is_constant(const json_t *condition)
{
    g_autoptr(GPtrArray) nodes = ast_nodes(condition);
    for (guint i = 0; i < nodes->len; i++)
        if (ast_is(nodes->pdata[i], "Identifier")) return FALSE;
    return condition != NULL;
}

static gboolean ends_the_call(const json_t *statement)
{
    const json_t *callee = json_object_get(json_object_get(statement, "expression"), "expression");
    return ast_is(statement, "RevertStatement") || ast_is(statement, "Throw") ||
           has_string(callee, "name", "revert");
}

/* Counts what makes code unreachable: a constant condition, or an exit that nothing guards. */
static int dead_ends(const json_t *body)
{
    int count = 0;
    const json_t *statements = json_object_get(body, "statements");
    FOR_EACH_ITEM (statement, statements)
        count += ends_the_call(statement) ||
                 (ast_is(statement, "Return") && statement_index + 1 < json_array_size(statements));
    g_autoptr(GPtrArray) nodes = ast_nodes(body);
    for (guint i = 0; i < nodes->len; i++) {
        const json_t *node = nodes->pdata[i], *callee = json_object_get(node, "expression");
        gboolean checks =
            has_string(callee, "name", "require") || has_string(callee, "name", "assert");
        count += is_constant(checks ? json_array_get(json_object_get(node, "arguments"), 0)
                                    : json_object_get(node, "condition"));
    }
    return count;
}

static void survey_code(const Survey *survey, const json_t *code)
{
    static Pattern outward = {
        .source = "^t_function_(?:external_(?:non)?payable|barecall|send|transfer|creation)"
    };
    static Pattern inward = { .source = "^t_(?:function_internal|modifier)" };
    if (!code || !g_hash_table_add(survey->visited, (gpointer)code)) return;
    /* A library's helper may exist only to revert. */
    gboolean is_own = g_str_has_suffix(get_string(code, "src"), survey->file);
    add_integer(survey->work, "dead ends", is_own ? dead_ends(json_object_get(code, "body")) : 0);
    g_autoptr(GPtrArray) nodes = ast_nodes(code);
    add_integer(survey->work, SIZE, nodes->len);
    for (guint i = 0; i < nodes->len; i++) {
        const json_t *node = nodes->pdata[i], *inner = json_object_get(node, "expression");
        const char *called = ast_is(node, "FunctionCall") ? ast_type_identifier(inner) : "";
        const json_t *target =
            json_object_get(inner, ast_is(inner, "Assignment") ? "leftHandSide" : "subExpression");
        if (writes_state(survey->by_id, node)) note(survey, "writes", written_name(survey, target));
        if (g_str_has_prefix(called, "t_function_arrayp"))
            note(survey, "resizes", written_name(survey, json_object_get(inner, "expression")));
        if (g_str_has_prefix(called, "t_function_event"))
            note(survey, "emits", get_string(referenced(survey, inner), "name"));
        if (g_str_has_prefix(called, "t_function_selfdestruct"))
            note(survey, "destroys", "the contract");
        if (g_str_has_prefix(called, "t_function_baredelegatecall"))
            note(survey, "delegates", "its call");
        if (pattern_test(&outward, called) ||
            has_string(json_object_get(node, "functionName"), "name", "call"))
            note(survey, "calls", "out");
        add_integer(survey->work, "checks",
                    ends_the_call(node) || g_str_has_prefix(called, "t_function_require") ||
                        g_str_has_prefix(called, "t_function_assert") ||
                        g_str_has_prefix(called, "t_function_transfer"));
        if (ast_is(node, "PlaceholderStatement")) note(survey, "runs", "the modified function");
        if (ast_is(node, "Return") && inner && !is_constant(inner))
            note(survey, "computes", "its result");
        if (pattern_test(&inward, called)) survey_code(survey, referenced(survey, inner));
        if (ast_is(node, "ModifierInvocation"))
            survey_code(survey, referenced(survey, json_object_get(node, "modifierName")));
    }
}

static void survey_members(json_t *all, const json_t *parent, GHashTable *by_id)
{
    FOR_EACH_ITEM (node, json_object_get(parent, "nodes")) {
        survey_members(all, node, by_id);
        if (!json_is_object(json_object_get(node, "body"))) continue;
        g_autoptr(GString) name = g_string_new(NULL);
        g_string_printf(name, "%s.%s(", get_string(parent, "name"),
                        get_string(node, *get_string(node, "name") ? "name" : "kind"));
        FOR_EACH_ITEM (parameter,
                       json_object_get(json_object_get(node, "parameters"), "parameters"))
            g_string_append_printf(
                name, "%s%s", parameter_index ? "," : "",
                get_string(json_object_get(parameter, "typeDescriptions"), "typeString"));
        g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
        survey_code(&(Survey){ by_id, visited, strrchr(get_string(node, "src"), ':'),
                               child_of(all, g_string_append_c(name, ')')->str, json_object) },
                    node);
    }
}

static json_t *work_in(const Scan *scan, const char *file)
{
    json_t *all = json_object();
    FOR_EACH_ITEM (unit, scan->units) {
        const json_t *sources = json_object_get(json_object_get(unit, "output"), "sources");
        if (!json_object_get(sources, file)) continue;
        g_autoptr(GHashTable) by_id = ast_index(sources);
        survey_members(all, json_object_get(json_object_get(sources, file), "ast"), by_id);
        break;
    }
    return all;
}

static gboolean is_the_flaw(const char *effect, const Finding *finding)
{
    return g_str_has_prefix(effect, "destroys ") ||
           (g_str_has_prefix(effect, "writes ") &&
            g_str_equal(finding->check, "uninitialized-storage"));
}

gboolean keeps_work(const Scan *before, const Scan *after, const Finding *finding, GError **error)
{
    const char *file = finding->file;
    json_auto_t *old = work_in(before, file);
    json_auto_t *new = work_in(after, file);
    FOR_EACH_MEMBER (name, was, old) {
        const json_t *is = json_object_get(new, name);
        if (!is) return refuse(error, "it removes %s", name);
        if (get_integer(is, "dead ends") > get_integer(was, "dead ends"))
            return refuse(
                error, "%s now always reverts or returns early, or has a constant condition", name);
        if (get_integer(is, "checks") < get_integer(was, "checks"))
            return refuse(error, "it drops a check from %s", name);
        FOR_EACH_MEMBER (effect, count, was)
            if (!json_object_get(is, effect) && !is_the_flaw(effect, finding))
                return refuse(error, "%s no longer %s", name, effect);
        if (get_integer(is, SIZE) * 2 < get_integer(was, SIZE))
            return refuse(error, "it removes most of %s", name);
    }
    return TRUE;
}
