#include "shape.h"

#include "base/error.h"
#include "base/pattern.h"
#include "solidity/ast.h"

static void append_types(GString *out, const json_t *parameters)
{
    g_string_append_c(out, '(');
    FOR_EACH_ITEM (parameter, parameters) {
        g_string_append_printf(out, "%s%s%s", parameter_index ? "," : "",
                               get_string(parameter, "type"),
                               get_boolean(parameter, "indexed") ? " indexed" : "");
        if (json_object_get(parameter, "components"))
            append_types(out, json_object_get(parameter, "components"));
    }
    g_string_append_c(out, ')');
}

/* Every entry of every contract, in words, with what it returns. */
static json_t *abi_of(const Scan *scan)
{
    json_t *entries = json_object();
    FOR_EACH_ITEM (unit, scan->units)
        FOR_EACH_MEMBER (file, contracts,
                         json_object_get(json_object_get(unit, "output"), "contracts"))
            FOR_EACH_MEMBER (name, contract, contracts)
                FOR_EACH_ITEM (entry, json_object_get(contract, "abi")) {
                    g_autoptr(GString) text = g_string_new(NULL);
                    g_string_printf(text, "%s: %s %s", name, get_string(entry, "type"),
                                    get_string(entry, "name"));
                    append_types(text, json_object_get(entry, "inputs"));
                    g_string_append_printf(text, " %s", get_string(entry, "stateMutability"));
                    g_autoptr(GString) outputs = g_string_new(NULL);
                    append_types(outputs, json_object_get(entry, "outputs"));
                    /* An error that nothing raises any more drops out by itself. */
                    if (!has_string(entry, "type", "error"))
                        json_object_set_new(entries, text->str, json_string(outputs->str));
                }
    return entries;
}

gboolean keeps_abi(const Scan *before, const Scan *after, const Finding *finding, GError **error)
{
    json_auto_t *old = abi_of(before);
    json_auto_t *new = abi_of(after);
    gboolean returns_wrongly = g_str_has_suffix(finding->check, "-interface");
    FOR_EACH_MEMBER (entry, outputs, old) {
        const json_t *now = json_object_get(new, entry);
        if (!now || !(returns_wrongly || json_equal(outputs, now)))
            return refuse(error, "it changes or removes %s", entry);
    }
    return TRUE;
}

static void append_variable(GString *out, const json_t *node)
{
    g_string_append_printf(out, "%s %s; ",
                           get_string(json_object_get(node, "typeDescriptions"), "typeString"),
                           get_string(node, "name"));
}

static gboolean takes_storage(const json_t *node)
{
    return get_boolean(node, "stateVariable") && !get_boolean(node, "constant") &&
           !has_string(node, "mutability", "immutable") &&
           !has_string(node, "storageLocation", "transient");
}

/* Whether its storage may outlive its code, or be shared with other code. */
static gboolean looks_upgradeable(const json_t *contract, GHashTable *by_id)
{
    static Pattern sign = {
        .source = "(?i)upgrade|initiali[sz]|^_*+init(?![a-z])|proxy|facet|__gap|^delegatecall$"
    };
    FOR_EACH_ITEM (id, json_object_get(contract, "linearizedBaseContracts")) {
        g_autoptr(GPtrArray) nodes =
            ast_nodes(g_hash_table_lookup(by_id, GINT_TO_POINTER(json_integer_value(id))));
        FOR_EACH (const json_t, node, nodes)
            if (pattern_test(&sign, get_string(node, "name")) ||
                pattern_test(&sign, get_string(node, "memberName")))
                return TRUE;
    }
    return FALSE;
}

static char *layout_of(const json_t *node, GHashTable *by_id)
{
    GString *layout = g_string_new(NULL);
    const json_t *slot =
        json_object_get(json_object_get(node, "storageLayout"), "baseSlotExpression");
    if (ast_is(node, "ContractDefinition")) append_variable(layout, slot);
    const json_t *bases = json_object_get(node, "linearizedBaseContracts");
    for (size_t i = json_array_size(bases); i-- > 0;) {
        const json_t *base = g_hash_table_lookup(
            by_id, GINT_TO_POINTER(json_integer_value(json_array_get(bases, i))));
        FOR_EACH_ITEM (member, json_object_get(base, "nodes"))
            if (takes_storage(member)) append_variable(layout, member);
    }
    FOR_EACH_ITEM (member, json_object_get(node, "members")) append_variable(layout, member);
    if (json_object_get(node, "underlyingType"))
        append_variable(layout, json_object_get(node, "underlyingType"));
    /* A longer struct would move the elements of an array of it, so nothing may follow. */
    if (ast_is(node, "StructDefinition")) g_string_append_c(layout, '}');
    return g_string_free(layout, FALSE);
}

/* By contract and type, its variables in order. solc's own storageLayout is missing before 0.5.13.
 */
static json_t *layouts_of(const Scan *scan)
{
    json_t *layouts = json_object();
    FOR_EACH_ITEM (unit, scan->units) {
        const json_t *sources = json_object_get(json_object_get(unit, "output"), "sources");
        g_autoptr(GHashTable) by_id = ast_index(sources);
        FOR_EACH_MEMBER (file, source, sources) {
            g_autoptr(GPtrArray) nodes = ast_nodes(source);
            for (guint i = 0; i < nodes->len; i++) {
                const json_t *node = nodes->pdata[i];
                if (!ast_is(node, "ContractDefinition") && !json_object_get(node, "canonicalName"))
                    continue;
                g_autofree char *key = g_strdup_printf(
                    "%s in %s",
                    get_string(node,
                               json_object_get(node, "canonicalName") ? "canonicalName" : "name"),
                    file);
                g_autofree char *layout = layout_of(node, by_id);
                gboolean may_shift =
                    ast_is(node, "ContractDefinition") && !looks_upgradeable(node, by_id);
                json_object_set_new(
                    layouts, key, json_pack("{ss sb}", "variables", layout, "mayShift", may_shift));
            }
        }
    }
    return layouts;
}

gboolean keeps_storage(const Scan *before, const Scan *after, gboolean strictly, GError **error)
{
    json_auto_t *old = layouts_of(before);
    json_auto_t *new = layouts_of(after);
    FOR_EACH_MEMBER (key, layout, old)
        if ((strictly || !get_boolean(layout, "mayShift")) &&
            !g_str_has_prefix(get_string(json_object_get(new, key), "variables"),
                              get_string(layout, "variables")))
            return refuse(error,
                          "it changes the storage of %s; keep the variables, and add new ones only "
                          "at the end",
                          key);
    return TRUE;
}
