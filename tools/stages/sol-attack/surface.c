#include "surface.h"

#include "../lib/chain.h"
#include "../lib/reach.h"
#include "base/pattern.h"
#include "solidity/ast.h"
#include "solidity/solidity.h"

enum { LONGEST_FIXED_ARRAY = 64, LONGEST_SHAPE = 400, MOST_LITERALS = 200 };

static void append_type(GString *signature, const json_t *parameter);

static void append_types(GString *signature, const json_t *parameters)
{
    g_string_append_c(signature, '(');
    FOR_EACH_ITEM (parameter, parameters) {
        if (parameter_index) g_string_append_c(signature, ',');
        append_type(signature, parameter);
    }
    g_string_append_c(signature, ')');
}

static void append_type(GString *signature, const json_t *parameter)
{
    const char *type = get_string(parameter, "type");
    gboolean tuple = g_str_has_prefix(type, "tuple");
    if (tuple) append_types(signature, json_object_get(parameter, "components"));
    g_string_append(signature, tuple ? type + strlen("tuple") : type);
}

static void append_elementary(GString *shape, const char *type, const json_t *parameter)
{
    static Pattern token = { .source = "(?i)token|asset|coin|nft|erc|currency" };
    static Pattern id = { .source = "^_?(?:id|index|i)_?$|[a-z](?:Id|Index)s?_?$" };
    const char *name = get_string(parameter, "name");
    int size = (int)g_ascii_strtoll(type + strcspn(type, "0123456789"), NULL, 10), width = 0;
    char kind = 'f';
    if (g_str_equal(type, "address"))
        kind = pattern_test(&token, name) ? 't' : 'a';
    else if (g_str_equal(type, "bool") || g_str_equal(type, "string"))
        kind = *type;
    else if (g_str_equal(type, "bytes"))
        kind = 'd';
    else if (strstr(type, "int"))
        kind = (char)(*type == 'u' && pattern_test(&id, name) ? 'n' : *type), width = size / 8;
    else
        width = g_str_has_prefix(type, "bytes") ? size : 24; /* or a function */
    g_string_append_printf(shape, "%c%c", kind, '@' + width);
}

static void append_shape(GString *shape, const char *type, const json_t *parameter)
{
    const char *bracket = strrchr(type, '[');
    g_autofree char *element = bracket ? g_strndup(type, (gsize)(bracket - type)) : NULL;
    if (shape->len > LONGEST_SHAPE) return;
    if (bracket && bracket[1] == ']') {
        append_shape(g_string_append_c(shape, '['), element, parameter);
    } else if (bracket || g_str_equal(type, "tuple")) {
        g_string_append_c(shape, '(');
        guint64 count = bracket ? g_ascii_strtoull(bracket + 1, NULL, 10) : 0;
        for (guint64 i = 0; i < MIN(count, LONGEST_FIXED_ARRAY); i++)
            append_shape(shape, element, parameter);
        FOR_EACH_ITEM (member, bracket ? NULL : json_object_get(parameter, "components"))
            append_shape(shape, get_string(member, "type"), member);
        g_string_append_c(shape, ')');
    } else {
        append_elementary(shape, type, parameter);
    }
}

/* The fallback's signature is empty. */
void surface_add_function(json_t *functions, const json_t *entry)
{
    g_autoptr(GString) signature = g_string_new(get_string(entry, "name"));
    g_autoptr(GString) shape =
        g_string_new(has_string(entry, "stateMutability", "payable") ? "p-" : "--");
    if (signature->len) append_types(signature, json_object_get(entry, "inputs"));
    FOR_EACH_ITEM (input, json_object_get(entry, "inputs"))
        append_shape(shape, get_string(input, "type"), input);
    /* Such a call then reverts for want of data; half a shape would break the search. */
    if (shape->len > LONGEST_SHAPE) g_string_truncate(shape, 2);
    if (strstr(shape->str, "d@")) shape->str[1] = 'r';
    json_object_set_new(functions, signature->str, json_sprintf("%s)", shape->str));
}

gboolean abi_only_reads(const json_t *entry)
{
    return has_string(entry, "stateMutability", "view") ||
           has_string(entry, "stateMutability", "pure");
}

gboolean abi_is_callable(const json_t *entry)
{
    return g_strv_contains((const char *[]){ "function", "fallback", "receive", NULL },
                           get_string(entry, "type"));
}

static Class class_of(const json_t *entry, const char *story)
{
    const char *name = get_string(entry, "name");
    g_autofree char *call = g_strconcat(" ", name, "(", NULL);
    if (abi_only_reads(entry)) return VIEW;
    return has_string(entry, "type", "receive") || (*name && strstr(story, call)) ? NAMED : UNNAMED;
}

/* Returns whether the contract has a fallback. */
static gboolean add_functions(json_t *classes, const json_t *artifact, const char *story)
{
    const char *text = artifact_part(artifact, "contract", "abi");
    json_auto_t *abi = json_parse(text, strlen(text));
    gboolean falls_back = FALSE;
    FOR_EACH_ITEM (entry, abi) {
        falls_back |= has_string(entry, "type", "fallback");
        if (abi_is_callable(entry))
            surface_add_function(json_array_get(classes, class_of(entry, story)), entry);
    }
    return falls_back;
}

static json_t *keys_of(const json_t *object)
{
    json_t *keys = json_array();
    FOR_EACH_MEMBER (key, value, object)
        if (json_array_size(keys) < MOST_LITERALS) json_array_append_new(keys, json_string(key));
    return keys;
}

/* Numbers are taken as solc folds them, so that 30 days is one. A revert's message is no key. */
static void add_literals(json_t *surface, const json_t *units, const char *place)
{
    static Pattern number = { .source = "^t_rational_(\\d{1,77}|10\\d{76})_by_1$" };
    static Pattern hex = { .source = "^0x[[:xdigit:]]{1,64}$" };
    static Pattern plain = { .source = "^[ -~]{1,64}\\z" };
    json_auto_t *numbers = json_object(), *strings = json_object();
    g_autoptr(GHashTable) messages = g_hash_table_new(NULL, NULL);
    g_autoptr(Reach) reach = reach_new(units, place);
    FOR_EACH (json_t, node, reach->nodes) {
        const char *type = ast_type_identifier(node), *value = get_string(node, "value");
        const json_t *callee = json_object_get(node, "expression");
        const json_t *arguments = json_object_get(node, "arguments");
        if (has_string(callee, "name", "require") || has_string(callee, "name", "revert"))
            g_hash_table_add(messages, json_array_get(arguments, json_array_size(arguments) - 1));
        g_autofree char *folded = pattern_replace(&number, type, "$1");
        if (has_string(node, "kind", "number") && pattern_test(&hex, value))
            json_object_set(numbers, value, json_true());
        else if (!g_str_equal(folded, type) && strlen(folded) > 1)
            json_object_set(numbers, folded, json_true());
        else if (has_string(node, "kind", "string") && pattern_test(&plain, value) &&
                 !g_hash_table_contains(messages, node))
            json_object_set(strings, value, json_true());
    }
    json_object_set_new(surface, "numbers", keys_of(numbers));
    json_object_set_new(surface, "strings", keys_of(strings));
}

json_t *surface_of_classes(const json_t *classes, const json_t *units, const char *place)
{
    json_t *signatures = json_array(), *shapes = json_array();
    FOR_EACH_ITEM (functions, classes)
        FOR_EACH_MEMBER (signature, shape, functions) {
            json_array_append_new(signatures, json_string(signature));
            json_array_append(shapes, shape);
        }
    json_int_t unnamed = (json_int_t)json_object_size(json_array_get(classes, UNNAMED));
    json_int_t named = (json_int_t)json_object_size(json_array_get(classes, NAMED));
    if (!json_array_size(shapes)) {
        json_array_append_new(signatures, json_string(""));
        json_array_append_new(shapes, json_string("--)"));
    }
    json_t *surface = json_pack("{so so sI sI}", "signatures", signatures, "shapes", shapes,
                                "unnamed", unnamed, "changing", unnamed + named);
    add_literals(surface, units, place);
    return surface;
}

static const json_t *target_among(const Scene *scene, const json_t *artifacts)
{
    json_auto_t *quoted = solidity_names_quoted(scene->suite->source);
    FOR_EACH_MEMBER (name, value, quoted) {
        const json_t *found = artifact_find(artifacts, scene->suite->project->place, name);
        if (found && *artifact_part(found, "contract", "bytecode")) return found;
    }
    return NULL;
}

json_t *surface_of(const Scene *scene, const json_t *artifacts, const json_t *units)
{
    const Suite *suite = scene->suite;
    const json_t *target = target_among(scene, artifacts);
    if (!target) return NULL;
    json_auto_t *classes = json_pack("[{}{}{}]");
    /* Behind a fallback may lie whatever the scene knows how to call. */
    if (add_functions(classes, target, suite->source))
        FOR_EACH_ITEM (artifact, scene->artifacts)
            if (g_str_equal(artifact_part(artifact, "id", "source"), suite->entry) &&
                !*artifact_part(artifact, "contract", "bytecode"))
                add_functions(classes, artifact, suite->source);
    return surface_of_classes(classes, units, suite->project->place);
}

json_t *errors_of(const json_t *artifacts)
{
    json_t *signatures = json_pack("[s]", "Panic(uint256)");
    FOR_EACH_ITEM (artifact, artifacts) {
        const char *text = artifact_part(artifact, "contract", "abi");
        json_auto_t *abi = json_parse(text, strlen(text));
        FOR_EACH_ITEM (entry, abi) {
            if (!has_string(entry, "type", "error")) continue;
            g_autoptr(GString) signature = g_string_new(get_string(entry, "name"));
            append_types(signature, json_object_get(entry, "inputs"));
            json_array_append_new(signatures, json_string(signature->str));
        }
    }
    return signatures;
}
