#include "operators.h"

#include "base/text.h"
#include "solidity/effects.h"
#include "solidity/solidity.h"

typedef struct {
    const char *source;
    char *masked;
    GHashTable *declarations;
    const char *scope; /* the function or modifier being mutated */
    json_t *counts;    /* by scope and operator, to number the mutants */
    json_t *mutants;
} Mutator;

static const struct {
    const char *name, *from, *to;
} SWAPS[] = {
    { "flip-comparison", "==", "!=" }, { "flip-comparison", "!=", "==" },
    { "flip-comparison", "<", ">=" },  { "flip-comparison", "<=", ">" },
    { "flip-comparison", ">", "<=" },  { "flip-comparison", ">=", "<" },
    { "shift-bound", "<", "<=" },      { "shift-bound", "<=", "<" },
    { "shift-bound", ">", ">=" },      { "shift-bound", ">=", ">" },
    { "swap-operator", "+", "-" },     { "swap-operator", "-", "+" },
    { "swap-operator", "*", "/" },     { "swap-operator", "/", "*" },
    { "swap-operator", "%", "/" },     { "swap-operator", "&&", "||" },
    { "swap-operator", "||", "&&" },   { "swap-operator", "+=", "-=" },
    { "swap-operator", "-=", "+=" },
};

static void append_marked(GString *diff, char mark, const char *start, gsize length)
{
    g_autofree char *text = g_strndup(start, length);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (!text_is_blank(*line)) g_string_append_printf(diff, "%c%s\n", mark, *line);
}

/* An id names the place by function, so that it outlives edits elsewhere. */
static void add(Mutator *mutator, const char *name, Span span, const char *replacement)
{
    const char *source = mutator->source;
    g_autoptr(GString) mutant = g_string_new_len(source, (gssize)span.start);
    g_string_append(g_string_append(mutant, replacement), source + span.end);

    gsize first = span.start, rest = strcspn(source + span.end, "\n");
    while (first > 0 && source[first - 1] != '\n') first--;
    g_autoptr(GString) diff = g_string_new(NULL);
    append_marked(diff, '-', source + first, span.end + rest - first);
    append_marked(diff, '+', mutant->str + first, span.start + strlen(replacement) + rest - first);

    g_autofree char *kind = g_strdelimit(g_strconcat(mutator->scope, ".", name, NULL), "$", '_');
    add_integer(mutator->counts, kind, 1);
    g_autofree char *id = g_strdup_printf("%s.%lld", kind, get_integer(mutator->counts, kind));
    json_array_append_new(mutator->mutants,
                          json_pack("{ss ss si ss ss}", "id", id, "operator", name, "line",
                                    text_line_at(source, span.start), "diff", diff->str, "source",
                                    mutant->str));
}

/* solc leaves the semicolon out of a simple statement. */
static Span statement_span(const Mutator *mutator, const json_t *statement)
{
    Span span = ast_span(statement);
    gsize next = span.end + strspn(mutator->masked + span.end, " \t\n");
    if (mutator->masked[next] == ';') span.end = next + 1;
    return span;
}

static const char *kind_of_drop(const json_t *statement)
{
    if (ast_is(statement, "EmitStatement")) return "drop-event";
    if (ast_is(statement, "RevertStatement")) return "drop-check";
    if (!ast_is(statement, "ExpressionStatement")) return NULL;
    const json_t *expression = json_object_get(statement, "expression");
    if (!ast_is(expression, "FunctionCall")) return "drop-assignment";
    const char *const checks[] = { "require", "assert", "revert", NULL };
    const char *callee = get_string(json_object_get(expression, "expression"), "name");
    return g_strv_contains(checks, callee) ? "drop-check" : "drop-call";
}

static void drop_statement(Mutator *mutator, const json_t *statement)
{
    const char *name = kind_of_drop(statement);
    if (name) add(mutator, name, statement_span(mutator, statement), "{}");
}

static void move_after_call(Mutator *mutator, const json_t *statements, size_t index)
{
    if (!writes_state(mutator->declarations, json_array_get(statements, index))) return;
    for (size_t i = index + 1; i < json_array_size(statements); i++) {
        const json_t *later = json_array_get(statements, i);
        if (!calls_out(mutator->declarations, later)) continue;
        if (ast_is(later, "Return")) return;
        Span update = statement_span(mutator, json_array_get(statements, index));
        Span call = statement_span(mutator, later);
        g_autofree char *swapped =
            g_strdup_printf("%.*s %.*s", (int)(call.end - update.end), mutator->source + update.end,
                            (int)(update.end - update.start), mutator->source + update.start);
        add(mutator, "late-update", (Span){ update.start, call.end }, swapped);
        return;
    }
}

static void swap_operator(Mutator *mutator, const json_t *node, const char *left)
{
    gsize at = ast_span(json_object_get(node, left)).end;
    at += strspn(mutator->masked + at, " \t\n");
    for (gsize i = 0; i < G_N_ELEMENTS(SWAPS); i++)
        if (has_string(node, "operator", SWAPS[i].from))
            add(mutator, SWAPS[i].name, (Span){ at, at + strlen(SWAPS[i].from) }, SWAPS[i].to);
}

static void mutate_node(Mutator *mutator, const json_t *node)
{
    const json_t *statements = json_object_get(node, "statements");
    FOR_EACH_ITEM (statement, statements) {
        drop_statement(mutator, statement);
        move_after_call(mutator, statements, statement_index);
    }
    const char *const bodies[] = { "trueBody", "falseBody", "body", NULL };
    for (const char *const *body = bodies; *body; body++)
        drop_statement(mutator, json_object_get(node, *body));

    Span span = ast_span(node);
    if (ast_is(node, "BinaryOperation")) swap_operator(mutator, node, "leftExpression");
    if (ast_is(node, "Assignment")) swap_operator(mutator, node, "leftHandSide");
    if (ast_is(node, "UnaryOperation") && has_string(node, "operator", "!"))
        add(mutator, "flip-comparison", (Span){ span.start, span.start + 1 }, "");
    if (ast_is(node, "ModifierInvocation") && !has_string(node, "kind", "baseConstructorSpecifier"))
        add(mutator, "drop-modifier", span, "");
    if (ast_is(node, "MemberAccess") && has_string(node, "memberName", "sender") &&
        has_string(json_object_get(node, "expression"), "name", "msg"))
        add(mutator, "tx-origin", span, "tx.origin");
}

static void mutate_members(Mutator *mutator, const json_t *parent)
{
    FOR_EACH_ITEM (member, json_object_get(parent, "nodes")) {
        if (ast_is(member, "ContractDefinition")) {
            mutate_members(mutator, member);
            continue;
        }
        mutator->scope = get_string(member, *get_string(member, "name") ? "name" : "kind");
        g_autoptr(GPtrArray) nodes = ast_nodes(member);
        for (guint i = 0; i < nodes->len; i++) mutate_node(mutator, nodes->pdata[i]);
    }
}

json_t *mutants_of(const json_t *ast, const char *source)
{
    g_autofree char *masked = solidity_mask(source);
    g_autoptr(GHashTable) declarations = ast_index(ast);
    json_auto_t *counts = json_object();
    Mutator mutator = { source, masked, declarations, "", counts, json_array() };
    mutate_members(&mutator, ast);
    return mutator.mutants;
}
