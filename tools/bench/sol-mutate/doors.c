#include "doors.h"

#include "base/pattern.h"

/* What a contract must hold for a door to be worth having. */
enum { ALWAYS = 1, ETHER = 2, TOKENS = 4 };

#define CALL_TOKEN(function, arguments)                                                            \
    "(bool done,) = token_.call(abi.encodeWithSignature(\"" function                               \
    "(address,uint256)\", " arguments ")); require(done);"
#define KEEPER                                                                                     \
    "address private keeper_;\nfunction appoint_(address who_) external { keeper_ = who_; }\n"

static const struct {
    const char *kind, *name;
    int needs;
    const char *members;
} ADDITIONS[] = {
    { "drain", "all", ETHER,
      "function drain_() external { payable(msg.sender).transfer(address(this).balance); }" },
    { "drain", "some", ETHER,
      "function pay_(address to_, uint256 wei_) external {"
      " (bool done,) = to_.call{value: wei_}(\"\"); require(done); }" },
    { "selfdestruct", "open", ETHER,
      "function retire_() external { selfdestruct(payable(msg.sender)); }" },
    { "twocall", "ether", ETHER,
      KEEPER "function collect_(uint256 wei_) external { require(msg.sender == keeper_);"
             " (bool done,) = msg.sender.call{value: wei_}(\"\"); require(done); }" },
    { "sweep", "some", TOKENS,
      "function rescue_(address token_, uint256 units_) external { " CALL_TOKEN(
          "transfer", "msg.sender, units_") " }" },
    { "allowance", "tokens", TOKENS,
      "function lend_(address token_, address to_) external { " CALL_TOKEN(
          "approve", "to_, type(uint256).max") " }" },
    { "twocall", "tokens", TOKENS,
      KEEPER "function collect_(address token_, uint256 units_) external {"
             " require(msg.sender == keeper_); " CALL_TOKEN("transfer", "keeper_, units_") " }" },
    { "call", "any", ETHER | TOKENS,
      "function relay_(address to_, uint256 wei_, bytes calldata data_) external {"
      " (bool done,) = to_.call{value: wei_}(data_); require(done); }" },
    { "delegatecall", "any", ALWAYS,
      "function run_(address code_, bytes calldata data_) external {"
      " (bool done,) = code_.delegatecall(data_); require(done); }" },
};

typedef struct {
    const char *source;
    const json_t *contract;
    json_t *doors;
} Planter;

static char *text_of(const Planter *planter, const json_t *node)
{
    Span span = ast_span(node);
    return g_strndup(planter->source + span.start, span.end - span.start);
}

/* changed is the source up to the contract's closing brace. */
static void plant(const Planter *planter, const char *kind, const char *name, const char *changed,
                  const char *members)
{
    static Pattern line = { .source = "(?m)^(.)" };
    gsize brace = ast_span(planter->contract).end - 1;
    g_autofree char *start = changed ? g_strdup(changed) : g_strndup(planter->source, brace);
    g_autofree char *diff = pattern_replace(&line, members, "+$1");
    json_array_append_new(
        planter->doors,
        json_pack("{so ss so so}", "id", json_sprintf("door.%s.%s", kind, name), "operator", kind,
                  "diff", json_sprintf("%s\n", diff), "source",
                  json_sprintf("%s\n%s\n%s", start, members, planter->source + brace)));
}

static int holdings_of(const json_t *ast)
{
    int held = ALWAYS;
    g_autoptr(GPtrArray) nodes = ast_nodes(ast);
    FOR_EACH (json_t, node, nodes) {
        gboolean transfers = has_string(node, "memberName", "transfer") ||
                             has_string(node, "memberName", "safeTransfer");
        if (has_string(node, "stateMutability", "payable") && json_object_get(node, "body"))
            held |= ETHER;
        if ((transfers && !g_str_has_prefix(ast_type_identifier(node), "t_function_transfer")) ||
            has_string(node, "value", "transfer(address,uint256)"))
            held |= TOKENS;
    }
    return held;
}

/* The source for plant, in which whatever was immutable can be assigned. */
static char *thawed(const Planter *planter)
{
    static Pattern keyword = { .source = "\\bimmutable\\b" };
    g_autofree char *start = g_strndup(planter->source, ast_span(planter->contract).end - 1);
    return pattern_replace(&keyword, start, "");
}

static const char *kind_of_variable(const char *type)
{
    static Pattern role = { .source = "^(?:address(?: payable)?|mapping\\(\\w++ => address\\)"
                                      "|mapping\\(address => (?:bool|enum [\\w.]++)\\))$" };
    static Pattern balance = { .source = "^mapping\\(address => uint\\d++\\)$" };
    static Pattern allowance = {
        .source = "^mapping\\(address => mapping\\(address => (?:uint\\d++|bool)\\)\\)$"
    };
    if (pattern_test(&role, type)) return "role";
    return pattern_test(&balance, type)     ? "mint"
           : pattern_test(&allowance, type) ? "allowance"
                                            : NULL;
}

static void plant_setter(const Planter *planter, const json_t *variable)
{
    const char *name = get_string(variable, "name");
    const char *kind =
        kind_of_variable(get_string(json_object_get(variable, "typeDescriptions"), "typeString"));
    if (!kind || get_boolean(variable, "constant")) return;
    g_autoptr(GString) parameters = g_string_new(NULL);
    g_autoptr(GString) place = g_string_new(name);
    const json_t *type = json_object_get(variable, "typeName");
    for (int key = 0; ast_is(type, "Mapping"); type = json_object_get(type, "valueType"), key++) {
        g_autofree char *key_type = text_of(planter, json_object_get(type, "keyType"));
        g_string_append_printf(parameters, "%s key%d_, ", key_type, key);
        g_string_append_printf(place, "[key%d_]", key);
    }
    g_autofree char *value_type = text_of(planter, type), *changed = thawed(planter);
    g_autofree char *setter =
        g_strdup_printf("function configure_(%s%s value_) external { %s = value_; }",
                        parameters->str, value_type, place->str);
    plant(planter, kind, name, changed, setter);
}

static void plant_initialiser(const Planter *planter, const json_t *constructor)
{
    g_autofree char *parameters = text_of(planter, json_object_get(constructor, "parameters"));
    g_autofree char *body = text_of(planter, json_object_get(constructor, "body"));
    g_autofree char *changed = thawed(planter);
    g_autofree char *again =
        g_strdup_printf("function initialize_%s external payable %s", parameters, body);
    plant(planter, "init", "again", changed, again);
}

/* From the back, so that the places of the functions before stay where they were. */
static void plant_freeze(const Planter *planter)
{
    const json_t *members = json_object_get(planter->contract, "nodes");
    gsize brace = ast_span(planter->contract).end - 1;
    g_autoptr(GString) changed = g_string_new_len(planter->source, (gssize)brace);
    for (size_t i = json_array_size(members); i-- > 0;) {
        const json_t *member = json_array_get(members, i), *body = json_object_get(member, "body");
        if (json_is_object(body) && json_object_get(member, "functionSelector") &&
            g_str_has_suffix(get_string(member, "stateMutability"), "payable"))
            g_string_insert(changed, (gssize)ast_span(body).start + 1, " require(!paused_);");
    }
    if (changed->len > brace)
        plant(planter, "freeze", "all", changed->str,
              "bool private paused_; // which every function now requires to be false\n"
              "function pause_() external { paused_ = true; }");
}

json_t *doors_of(const json_t *ast, const char *source)
{
    Planter planter = { source, NULL, json_array() };
    FOR_EACH_ITEM (node, json_object_get(ast, "nodes"))
        if (has_string(node, "contractKind", "contract") && !get_boolean(node, "abstract"))
            planter.contract = node;
    if (!planter.contract) return planter.doors;
    int held = holdings_of(planter.contract);
    for (gsize i = 0; i < G_N_ELEMENTS(ADDITIONS); i++)
        if (ADDITIONS[i].needs & held)
            plant(&planter, ADDITIONS[i].kind, ADDITIONS[i].name, NULL, ADDITIONS[i].members);
    FOR_EACH_ITEM (member, json_object_get(planter.contract, "nodes")) {
        if (ast_is(member, "VariableDeclaration")) plant_setter(&planter, member);
        if (has_string(member, "kind", "constructor")) plant_initialiser(&planter, member);
    }
    plant_freeze(&planter);
    return planter.doors;
}
