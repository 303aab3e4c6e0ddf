#include "foundry-tests.h"

#include "base/pattern.h"
#include "solidity/members.h"
#include "solidity/solidity.h"

static gboolean is_test(const char *name)
{
    return g_str_has_prefix(name, "test") || g_str_has_prefix(name, "invariant") ||
           g_str_has_prefix(name, "statefulFuzz");
}

static void add_test(GPtrArray *tests, const char *source, const char *contract,
                     const char *signature)
{
    g_ptr_array_add(tests, json_pack("{ss ss ss}", "source", source, "contract", contract,
                                     "signature", signature));
}

static int compare_tests(gconstpointer left, gconstpointer right)
{
    int order = 0;
    for (const char **key = (const char *[]){ "source", "contract", "signature", NULL };
         *key && !order; key++)
        order = strcmp(get_string(*(json_t *const *)left, *key),
                       get_string(*(json_t *const *)right, *key));
    return order;
}

/* Takes the tests. Suites that share a name are told apart by their files. */
static json_t *titled(GPtrArray *tests)
{
    g_ptr_array_sort(tests, compare_tests);
    json_auto_t *homes = json_object();
    FOR_EACH (json_t, test, tests)
        json_object_set_new(child_of(homes, get_string(test, "contract"), json_object),
                            get_string(test, "source"), json_true());
    json_t *all = json_array();
    FOR_EACH (json_t, test, tests) {
        const char *contract = get_string(test, "contract");
        gboolean shared = json_object_size(json_object_get(homes, contract)) > 1;
        json_object_set_new(test, "title",
                            json_sprintf("%s%s%s %s", shared ? get_string(test, "source") : "",
                                         shared ? ":" : "", contract,
                                         get_string(test, "signature")));
        json_array_append_new(all, test);
    }
    return all;
}

static void append_types(GString *signature, const json_t *parameters)
{
    g_string_append_c(signature, '(');
    FOR_EACH_ITEM (parameter, parameters) {
        const char *type = get_string(parameter, "type");
        if (parameter_index) g_string_append_c(signature, ',');
        if (g_str_has_prefix(type, "tuple")) {
            append_types(signature, json_object_get(parameter, "components"));
            type += strlen("tuple");
        }
        g_string_append(signature, type);
    }
    g_string_append_c(signature, ')');
}

static gboolean needs_arguments(const json_t *abi)
{
    FOR_EACH_ITEM (item, abi)
        if (has_string(item, "type", "constructor"))
            return json_array_size(json_object_get(item, "inputs")) > 0;
    return FALSE;
}

json_t *tests_of_artifacts(const json_t *artifacts, const json_t *files)
{
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    FOR_EACH_ITEM (artifact, artifacts) {
        const json_t *id = json_object_get(artifact, "id");
        const json_t *contract = json_object_get(artifact, "contract");
        if (!array_has_string(files, get_string(id, "source"))) continue;
        json_auto_t *abi = json_loads(get_string(contract, "abi"), 0, NULL);
        if (!*get_string(contract, "bytecode") || needs_arguments(abi)) continue;
        FOR_EACH_ITEM (item, abi) {
            if (!has_string(item, "type", "function") || !is_test(get_string(item, "name")))
                continue;
            g_autoptr(GString) signature = g_string_new(get_string(item, "name"));
            append_types(signature, json_object_get(item, "inputs"));
            add_test(tests, get_string(id, "source"), get_string(id, "name"), signature->str);
        }
    }
    return titled(tests);
}

static json_t *bases_of(const char *masked, const Member *contract)
{
    static Pattern base = { .source = "(?:\\bis\\b|,)\\s*+(?:[\\w$]++\\.)*+([\\w$]++)" };
    json_t *bases = json_array();
    for (Match match = { .end = { contract->start } };
         pattern_next(&base, masked, contract->body, &match);)
        json_array_append_new(bases,
                              json_stringn(masked + match.start[1], match.end[1] - match.start[1]));
    return bases;
}

static json_t *functions_of(const char *text, const char *masked, const Member *contract)
{
    static Pattern open = { .source = "\\Gfunction\\b[^{;]*?\\b(?:public|external)\\b" };
    json_t *functions = json_object();
    gsize previous = contract->body;
    FOR_EACH (Member, member, contract->members) {
        Match match;
        if (pattern_find(&open, masked, member->end, member->start, &match))
            json_object_set_new(functions, member->key,
                                json_stringn(text + previous, member->start - previous));
        previous = member->end;
    }
    return functions;
}

json_t *outline_of(const json_t *texts)
{
    json_t *outline = json_object();
    FOR_EACH_MEMBER (source, value, texts) {
        if (strstr(source, "forge-std/")) continue; /* large, and without tests */
        const char *text = json_string_value(value);
        g_autofree char *masked = solidity_mask(text);
        g_autoptr(GPtrArray) members = members_of(text);
        gsize previous = 0;
        FOR_EACH (Member, member, members) {
            if (member->kind == MEMBER_CONTRACT)
                json_array_append_new(
                    child_of(outline, member->key, json_array),
                    json_pack("{ss ss sb ss% so so}", "name", member->key, "source", source,
                              "concrete", masked[member->start] == 'c', "comments", text + previous,
                              member->start - previous, "bases", bases_of(masked, member),
                              "functions", functions_of(text, masked, member)));
            previous = member->end;
        }
    }
    return outline;
}

/* A name means the contract in the same file if there is one, and else may mean any. */
static void trace_lineage(json_t *lineage, GHashTable *seen, const json_t *outline,
                          const char *source, const char *name)
{
    const json_t *namesakes = json_object_get(outline, name);
    gboolean local = FALSE;
    FOR_EACH_ITEM (entry, namesakes) local |= has_string(entry, "source", source);
    FOR_EACH_ITEM (entry, namesakes) {
        if ((local && !has_string(entry, "source", source)) || !g_hash_table_add(seen, entry))
            continue;
        FOR_EACH_ITEM (base, json_object_get(entry, "bases"))
            trace_lineage(lineage, seen, outline, get_string(entry, "source"),
                          json_string_value(base));
        json_array_append(lineage, entry);
    }
}

json_t *outline_lineage(const json_t *outline, const char *source, const char *contract)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    json_t *lineage = json_array();
    trace_lineage(lineage, seen, outline, source, contract);
    return lineage;
}

char *outline_comments(const json_t *outline, const json_t *test)
{
    json_auto_t *lineage =
        outline_lineage(outline, get_string(test, "source"), get_string(test, "contract"));
    const char *signature = get_string(test, "signature"), *own = "";
    FOR_EACH_ITEM (entry, lineage) {
        const json_t *functions = json_object_get(entry, "functions");
        FOR_EACH_MEMBER (key, comments, functions)
            if (strncmp(key, signature, strcspn(signature, "(") + 1) == 0)
                own = json_string_value(comments);
        if (json_object_get(functions, signature)) own = get_string(functions, signature);
    }
    const json_t *suite = json_array_get(lineage, json_array_size(lineage) - 1);
    return g_strconcat(get_string(suite, "comments"), "\n", own, NULL);
}

static void add_written_tests(GPtrArray *tests, const json_t *outline, const json_t *suite)
{
    const char *source = get_string(suite, "source"), *name = get_string(suite, "name");
    json_auto_t *lineage = outline_lineage(outline, source, name);
    json_auto_t *functions = json_object();
    FOR_EACH_ITEM (entry, lineage)
        json_object_update(functions, json_object_get(entry, "functions"));
    FOR_EACH_MEMBER (signature, comments, functions)
        if (is_test(signature)) add_test(tests, source, name, signature);
}

json_t *tests_of_texts(const json_t *texts, const json_t *files)
{
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    json_auto_t *outline = outline_of(texts);
    FOR_EACH_MEMBER (name, namesakes, outline)
        FOR_EACH_ITEM (entry, namesakes)
            if (get_boolean(entry, "concrete") &&
                array_has_string(files, get_string(entry, "source")))
                add_written_tests(tests, outline, entry);
    return titled(tests);
}
