#include "guard.h"

#include "base/pattern.h"
#include "solidity/ast.h"
#include "solidity/pragma.h"

#define VM_ADDRESS "0x7109709ECfa91a80626fF3989D68f67F5b1DD12D"

typedef struct {
    gsize at, width; /* the place, and the length of what it wraps */
    gboolean closes;
    char *text;
} Insertion;

/* A suite is its sender's second creation. The cast lets pure code ask where it is. */
#define HALT_FUNCTIONS                                                                             \
    "function check() private view { if (address(this) != address(uint160(uint256(keccak256("      \
    "hex\"d694%s01\"))))) return; " TRAP_ADDRESS ".staticcall(hex\"" HALT_SELECTOR                 \
    "\"); revert(); }\n"                                                                           \
    "function halt() internal pure { function() internal view v = check;"                          \
    " function() internal pure p; assembly { p := v } p(); }\n"                                    \
    "function heir(address payable a) internal view returns (address payable) { check(); return "  \
    "a; }\n"

/* Every name starts with the guard's, since Yul allows no shadowing. */
#define YUL_FUNCTIONS                                                                              \
    "function %1$s_to(%1$s_a) -> %1$s_b { %1$s_b := %1$s_a"                                        \
    " if eq(mod(%1$s_a, exp(2, 160)), " VM_ADDRESS ") { %1$s_b := " TRAP_ADDRESS " } }"            \
    " function %1$s_revert(%1$s_p, %1$s_n) { if eq(%1$s_n, 15) {"                                  \
    " if lt(xor(mload(%1$s_p), \"FOUNDRY::ASSUME\"), exp(2, 136)) { revert(0, 0) } }"              \
    " revert(%1$s_p, %1$s_n) } "

/* The changes to one source. */
typedef struct {
    GArray *insertions;
    GString *imports, *functions;
    char *name; /* of its guard: made from a hash of the code, so the code cannot declare it */
    int count;
    gboolean halts;
} Edit;

static gboolean has_type(const json_t *node, const char *prefix)
{
    return g_str_has_prefix(ast_type_identifier(node), prefix);
}

/* As in token.transfer. */
static gboolean is_contract_function(const json_t *node)
{
    return ast_is(node, "MemberAccess") && has_type(node, "t_function_external") &&
           has_type(json_object_get(node, "expression"), "t_contract");
}

static const char *selector_of(const Reach *reach, const json_t *access)
{
    return get_string(reach_node(reach, get_integer(access, "referencedDeclaration")),
                      "functionSelector");
}

json_t *guard_selectors(const Reach *reach)
{
    json_t *selectors = json_object();
    FOR_EACH (json_t, node, reach->nodes)
        if (is_contract_function(node) && *selector_of(reach, node))
            json_object_set_new(selectors, selector_of(reach, node), json_true());
    return selectors;
}

static const json_t *callee_of(const json_t *call)
{
    const json_t *callee = json_object_get(call, "expression");
    while (ast_is(callee, "FunctionCallOptions")) callee = json_object_get(callee, "expression");
    return callee;
}

static gboolean is_literal(const json_t *node, const char *key, const char *value)
{
    return json_is_string(json_object_get(node, key)) && has_string(node, key, value) &&
           (ast_is(node, "Literal") || ast_is(node, "YulLiteral"));
}

/* Takes before. */
static void wrap(Edit *edit, const json_t *node, char *before, const char *after)
{
    Span span = ast_span(node);
    const Insertion both[] = { { span.start, span.end - span.start, FALSE, before },
                               { span.end, span.end - span.start, TRUE, g_strdup(after) } };
    g_array_append_vals(edit->insertions, both, 2);
}

/* The type is imported under a new name, since the code may have given its own to anything. */
static void guard_contract(const Reach *reach, Edit *edit, const json_t *instance)
{
    const char *id = strrchr(ast_type_identifier(instance), '$') + 1;
    const json_t *contract = reach_node(reach, g_ascii_strtoll(id, NULL, 10));
    g_autofree char *alias = g_strdup_printf("%s_%d", edit->name, edit->count++);
    g_string_append_printf(edit->imports, "import {%s as %s} from \"%s\";\n",
                           get_string(contract, "name"), alias,
                           (const char *)g_hash_table_lookup(reach->file_of, contract));
    wrap(edit, instance, g_strdup_printf("%s(payable(%s.to(address(", alias, edit->name), "))))");
}

static void guard_pointer(Edit *edit, const json_t *pointer, const char *version)
{
    static Pattern kinds = { .source = "\\b(?:struct|enum|contract) " };
    g_autofree char *type = pattern_replace(
        &kinds, get_string(json_object_get(pointer, "typeDescriptions"), "typeString"), "");
    gboolean assignable = solc_version_number(version) >= solc_version_number("0.8.10");
    g_string_append_printf(edit->functions,
                           "function to%d(%s f) internal pure returns (%s) {"
                           " if (f.address == " VM_ADDRESS ") %s return f; }\n",
                           edit->count, type, type,
                           assignable ? "assembly { f.address := " TRAP_ADDRESS " }"
                                      : "assembly { revert(0, 0) }");
    wrap(edit, pointer, g_strdup_printf("%s.to%d(", edit->name, edit->count++), ")");
}

/* Code that is inlined into a test could end it early, and so pass it. */
static void guard_halt(Edit *edit, const json_t *node)
{
    gboolean block = ast_is(node, "InlineAssembly");
    wrap(edit, node, g_strdup_printf(block ? "{ %s.halt(); " : "%s.heir(", edit->name),
         block ? "}" : ")");
    edit->halts = TRUE;
}

static gboolean calls_one_of(const json_t *node, const char *const *names)
{
    return g_strv_contains(names, get_string(json_object_get(node, "functionName"), "name"));
}

/* A fuzzer discards a run that reverts with these 15 bytes, whoever wrote them. */
static gboolean may_forge_rejection(const json_t *node)
{
    const json_t *size = json_array_get(json_object_get(node, "arguments"), 1);
    return calls_one_of(node, (const char *[]){ "revert", NULL }) &&
           (!has_string(size, "kind", "number") ||
            g_ascii_strtoull(get_string(size, "value"), NULL, 0) == 15);
}

static void guard_assembly(Edit *edit, const json_t *statement)
{
    const json_t *block = json_object_get(statement, "AST");
    g_autoptr(GPtrArray) nodes = ast_nodes(block);
    FOR_EACH (json_t, node, nodes) {
        if (!calls_one_of(node, (const char *[]){ "return", "stop", "selfdestruct", NULL }))
            continue;
        guard_halt(edit, statement);
        break;
    }
    guint before = edit->insertions->len;
    FOR_EACH (json_t, node, nodes) {
        if (may_forge_rejection(node)) wrap(edit, node, g_strconcat(edit->name, "_", NULL), "");
        if (!calls_one_of(
                node, (const char *[]){ "call", "callcode", "staticcall", "delegatecall", NULL }))
            continue;
        const json_t *arguments = json_object_get(node, "arguments");
        if (!is_literal(json_array_get(arguments, json_array_size(arguments) - 3), "value", "0"))
            wrap(edit, json_array_get(arguments, 1), g_strdup_printf("%s_to(", edit->name), ")");
    }
    if (edit->insertions->len == before) return;
    Insertion function = { ast_span(block).end - 1, G_MAXSIZE, TRUE,
                           g_strdup_printf(YUL_FUNCTIONS, edit->name) };
    g_array_append_val(edit->insertions, function);
}

/* A call without data names no cheatcode, so plain payments keep their code and their gas. */
static void guard_node(const Reach *reach, Edit *edit, const json_t *node, GHashTable *payments,
                       const json_t *cheatcodes, const char *version)
{
    const json_t *base = json_object_get(node, "expression");
    if (ast_is(node, "InlineAssembly")) {
        guard_assembly(edit, node);
    } else if (ast_is(node, "FunctionCall")) {
        const json_t *callee = callee_of(node);
        const json_t *first = json_array_get(json_object_get(node, "arguments"), 0);
        if (has_type(callee, "t_function_external") && !is_contract_function(callee))
            guard_pointer(edit, callee, version);
        if (has_type(callee, "t_function_selfdestruct")) guard_halt(edit, first);
        if (has_type(callee, "t_function_bare") && is_literal(first, "hexValue", ""))
            g_hash_table_add(payments, (gpointer)callee);
    } else if (is_contract_function(node)) {
        const char *selector = selector_of(reach, node);
        gboolean is_this =
            has_string(base, "name", "this") && get_integer(base, "referencedDeclaration") < 0;
        if (!is_this && (!*selector || json_object_get(cheatcodes, selector)))
            guard_contract(reach, edit, base);
    } else if (ast_is(node, "MemberAccess") && has_type(node, "t_function_bare") &&
               has_type(base, "t_address") && !g_hash_table_contains(payments, node)) {
        wrap(edit, base, g_strdup_printf("%s.to(", edit->name), ")");
    }
}

/* At one place: what closes, from the inside out; then what opens, from the outside in. */
static int compare_insertions(gconstpointer left, gconstpointer right)
{
    const Insertion *a = left, *b = right;
    if (a->at != b->at) return a->at < b->at ? -1 : 1;
    if (a->closes != b->closes) return a->closes ? -1 : 1;
    return ((a->width > b->width) - (a->width < b->width)) * (a->closes ? 1 : -1);
}

static json_t *edited(const Edit *edit, const char *text)
{
    g_array_sort(edit->insertions, compare_insertions);
    g_autoptr(GString) out = g_string_new(NULL);
    gsize done = 0, length = strlen(text);
    for (guint i = 0; i < edit->insertions->len; i++) {
        const Insertion *insertion = &g_array_index(edit->insertions, Insertion, i);
        gsize at = MIN(insertion->at, length);
        g_string_append_len(out, text + done, (gssize)(at - done));
        g_string_append_printf(out, " %s", insertion->text);
        g_free(insertion->text);
        done = at;
    }
    g_string_append_printf(out,
                           "%s\n%slibrary %s {\nfunction to(address a) internal pure returns "
                           "(address) { return a == " VM_ADDRESS " ? " TRAP_ADDRESS
                           " : a; }\n%s}\n",
                           text + done, edit->imports->str, edit->name, edit->functions->str);
    return json_string(out->str);
}

json_t *guard_rewrite(const Reach *reach, const json_t *texts, const json_t *cheatcodes,
                      const char *version, const char *sender)
{
    g_autofree char *hash = json_sha256(texts);
    g_autoptr(GHashTable) payments = g_hash_table_new(NULL, NULL);
    json_t *changed = json_object();
    int number = 0;
    FOR_EACH_MEMBER (file, text, texts) {
        g_autoptr(GArray) insertions = g_array_new(FALSE, FALSE, sizeof(Insertion));
        g_autoptr(GString) imports = g_string_new(NULL);
        g_autoptr(GString) functions = g_string_new(NULL);
        g_autofree char *name = g_strdup_printf("Guard%d_%.32s", number++, hash);
        Edit edit = { insertions, imports, functions, name, 0, FALSE };
        FOR_EACH (json_t, node, reach->nodes)
            if (g_str_equal(g_hash_table_lookup(reach->file_of, node), file))
                guard_node(reach, &edit, node, payments, cheatcodes, version);
        if (edit.halts) g_string_append_printf(functions, HALT_FUNCTIONS, sender + strlen("0x"));
        if (insertions->len)
            json_object_set_new(changed, file, edited(&edit, json_string_value(text)));
    }
    return changed;
}
