#include "rewrites.h"

typedef struct {
    const char *source;
    GStringChunk *texts; /* holds every text that is made */
    GRand *random;
} Rewriter;

static const struct {
    const char *sign, *mirrored, *negated;
} COMPARISONS[] = {
    { "<", ">", ">=" },  { "<=", ">=", ">" },  { ">", "<", "<=" },
    { ">=", "<=", "<" }, { "==", "==", "!=" }, { "!=", "!=", "==" },
};

G_GNUC_PRINTF(2, 3) static const char *made(const Rewriter *rewriter, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(rewriter->texts, text);
}

static const char *text_of(const Rewriter *rewriter, const json_t *node, const char *key)
{
    Span span = ast_span(key ? json_object_get(node, key) : node);
    return made(rewriter, "%.*s", (int)(span.end - span.start), rewriter->source + span.start);
}

/* Its place in COMPARISONS, or -1. */
static int comparison_in(const json_t *node)
{
    for (int i = 0; ast_is(node, "BinaryOperation") && i < (int)G_N_ELEMENTS(COMPARISONS); i++)
        if (has_string(node, "operator", COMPARISONS[i].sign)) return i;
    return -1;
}

/* Whether it may be worked out twice, or in another order. */
static gboolean is_inert(const json_t *root)
{
    g_autoptr(GPtrArray) nodes = ast_nodes(root);
    FOR_EACH (const json_t, node, nodes)
        if (ast_is(node, "Assignment") || has_string(node, "kind", "functionCall") ||
            has_string(node, "operator", "++") || has_string(node, "operator", "--") ||
            json_is_integer(json_object_get(node, "function")))
            return FALSE;
    return TRUE;
}

static gboolean is_compound(const json_t *node)
{
    return ast_is(node, "BinaryOperation") || ast_is(node, "Conditional");
}

static const char *negation_of(const Rewriter *rewriter, const json_t *condition)
{
    int at = comparison_in(condition);
    if (at >= 0 && is_inert(condition))
        return made(rewriter, "%s %s %s", text_of(rewriter, condition, "leftExpression"),
                    COMPARISONS[at].negated, text_of(rewriter, condition, "rightExpression"));
    if (has_string(condition, "operator", "!"))
        return text_of(rewriter, condition, "subExpression");
    return made(rewriter,
                is_compound(condition) || ast_is(condition, "Assignment") ? "!(%s)" : "!%s",
                text_of(rewriter, condition, NULL));
}

/* Each returns another text for the node, or NULL. */

static const char *other_operation(const Rewriter *rewriter, const json_t *node)
{
    const json_t *left = json_object_get(node, "leftExpression"),
                 *right = json_object_get(node, "rightExpression");
    const char *a = text_of(rewriter, left, NULL), *b = text_of(rewriter, right, NULL),
               *sign = get_string(node, "operator");
    int at = comparison_in(node);
    if (!is_inert(node) || comparison_in(left) >= 0 || comparison_in(right) >= 0) return NULL;
    /* solc converts a literal to fixed bytes only on the right. */
    if (g_str_has_prefix(ast_type_identifier(left), "t_bytes") &&
        !g_str_has_prefix(ast_type_identifier(right), "t_bytes"))
        return NULL;
    if (g_str_equal(b, "0") && g_str_has_prefix(ast_type_identifier(left), "t_uint") &&
        g_rand_boolean(rewriter->random)) {
        if (g_str_equal(sign, ">")) return made(rewriter, "%s != 0", a);
        if (g_str_equal(sign, "!=")) return made(rewriter, "%s >= 1", a);
    }
    if (at >= 0) return made(rewriter, "%s %s %s", b, COMPARISONS[at].mirrored, a);
    gboolean commutes = g_str_equal(sign, "+") || g_str_equal(sign, "*");
    return commutes && !is_compound(left) && !is_compound(right)
               ? made(rewriter, "%s %s %s", b, sign, a)
               : NULL;
}

static const char *other_update(const Rewriter *rewriter, const json_t *update)
{
    const char *sign = get_string(update, "operator");
    const json_t *value = json_object_get(update, "rightHandSide");
    if ((g_str_equal(sign, "++") || g_str_equal(sign, "--")))
        return made(rewriter, "%s %c= 1", text_of(rewriter, update, "subExpression"), *sign);
    if ((!g_str_equal(sign, "+=") && !g_str_equal(sign, "-=")) || !is_inert(value) ||
        !is_inert(json_object_get(update, "leftHandSide")))
        return NULL;
    const char *place = text_of(rewriter, update, "leftHandSide");
    return made(rewriter, is_compound(value) ? "%s = %s %c (%s)" : "%s = %s %c %s", place, place,
                *sign, text_of(rewriter, value, NULL));
}

static const char *other_requirement(const Rewriter *rewriter, const json_t *call)
{
    const json_t *arguments = json_object_get(call, "arguments");
    const json_t *condition = json_array_get(arguments, 0), *message = json_array_get(arguments, 1);
    if (!has_string(json_object_get(call, "expression"), "name", "require") ||
        (message && !ast_is(message, "Literal")))
        return NULL;
    return made(rewriter, "if (%s) revert(%s)", negation_of(rewriter, condition),
                message ? text_of(rewriter, message, NULL) : "");
}

static const char *other_branching(const Rewriter *rewriter, const json_t *node)
{
    const json_t *condition = json_object_get(node, "condition");
    if (ast_is(node, "Conditional"))
        return made(rewriter, "%s ? %s : %s", negation_of(rewriter, condition),
                    text_of(rewriter, node, "falseExpression"),
                    text_of(rewriter, node, "trueExpression"));
    if (!ast_is(json_object_get(node, "trueBody"), "Block") ||
        !ast_is(json_object_get(node, "falseBody"), "Block"))
        return NULL;
    return made(rewriter, "if (%s) %s else %s", negation_of(rewriter, condition),
                text_of(rewriter, node, "falseBody"), text_of(rewriter, node, "trueBody"));
}

/* Only where a statement stands in a block can it become an if, and take no other's else. */
static const char *other_text(const Rewriter *rewriter, const json_t *node, gboolean in_block)
{
    const json_t *expression = json_object_get(node, "expression");
    if (ast_is(node, "BinaryOperation")) return other_operation(rewriter, node);
    if (ast_is(node, "IfStatement") || ast_is(node, "Conditional"))
        return other_branching(rewriter, node);
    if (!ast_is(node, "ExpressionStatement")) return NULL;
    if (!ast_is(expression, "FunctionCall")) return other_update(rewriter, expression);
    return in_block ? other_requirement(rewriter, expression) : NULL;
}

char *rewritten(const json_t *ast, const char *source, int seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(1 << 12);
    g_autoptr(GHashTable) in_blocks = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) nodes = ast_nodes(ast);
    Rewriter rewriter = { source, texts, random };
    GString *out = g_string_new(NULL);
    gsize done = 0;
    FOR_EACH (json_t, node, nodes) {
        FOR_EACH_ITEM (statement, json_object_get(node, "statements"))
            g_hash_table_add(in_blocks, statement);
        Span span = ast_span(node);
        gboolean in_block = g_hash_table_contains(in_blocks, node);
        /* A mutant leaves one where it dropped a statement. */
        gboolean is_gap = in_block && ast_is(node, "Block") &&
                          !json_array_size(json_object_get(node, "statements"));
        const char *other = span.start < done        ? NULL
                            : is_gap                 ? ""
                            : g_rand_boolean(random) ? other_text(&rewriter, node, in_block)
                                                     : NULL;
        if (!other) continue;
        g_string_append(g_string_append_len(out, source + done, (gssize)(span.start - done)),
                        other);
        done = span.end;
    }
    return g_string_free(g_string_append(out, source + done), FALSE);
}
