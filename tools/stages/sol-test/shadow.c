#include "shadow.h"

#include "base/pattern.h"
#include "foundry-tests.h"
#include "solidity/members.h"

#define WORDS_OF_TESTS                                                                             \
    "assert|require|revert|keccak256|sha256|ripemd160|ecrecover|addmod|mulmod|blockhash|gasleft"   \
    "|selfdestruct|abi|msg|block|tx|this|super|vm|hevm"                                            \
    "|assert(?:True|False|Eq|NotEq|[LG][te]|Approx\\w+)(?:Decimal|0|32)?"

static Pattern words_of_tests = { .source = "^(?:" WORDS_OF_TESTS ")$" };
static Pattern words_of_suites = {
    .source =
        "^(?:" WORDS_OF_TESTS "|fail|failed|bound|setUp|beforeTestSetup|afterInvariant"
        "|(?:test|invariant|statefulFuzz|fixture).*"
        "|(?:target|exclude)(?:Artifact|Contract|Sender|Selector|Interface|ArtifactSelector)s)$"
};

/* A free function would overload the tests' own of that name. */
static const char *exported_name(const json_t *exported, const json_t *own, const json_t *texts)
{
    json_auto_t *functions = json_object();
    FOR_EACH_MEMBER (source, text, texts) {
        if (strstr(source, "forge-std/")) continue;
        g_autoptr(GPtrArray) members = members_of(json_string_value(text));
        FOR_EACH (Member, member, members)
            if (member->kind == MEMBER_CODE)
                json_object_setn(functions, member->key, strcspn(member->key, "("), json_true());
    }
    FOR_EACH_MEMBER (name, ids, exported)
        if (pattern_test(&words_of_tests, name) ||
            (json_object_get(own, name) && json_object_get(functions, name)))
            return name;
    return NULL;
}

static const char *member_name(const json_t *ast, Pattern *words)
{
    FOR_EACH_ITEM (contract, json_object_get(ast, "nodes")) {
        if (has_string(contract, "contractKind", "library")) continue;
        FOR_EACH_ITEM (member, json_object_get(contract, "nodes"))
            if (!has_string(member, "visibility", "private") &&
                pattern_test(words, get_string(member, "name")))
                return get_string(member, "name");
    }
    return NULL;
}

static gboolean inherits(const json_t *entry, const json_t *exported)
{
    FOR_EACH_ITEM (base, json_object_get(entry, "bases"))
        if (json_object_get(exported, json_string_value(base))) return TRUE;
    return FALSE;
}

static gboolean suite_inherits(const json_t *outline, const json_t *test, const json_t *exported)
{
    json_auto_t *lineage =
        outline_lineage(outline, get_string(test, "source"), get_string(test, "contract"));
    FOR_EACH_ITEM (entry, lineage)
        if (inherits(entry, exported)) return TRUE;
    return FALSE;
}

/* Of the names that it exports, those that stand for something of its own. */
static json_t *own_names(const json_t *ast)
{
    json_t *own = json_object();
    const json_t *exported = json_object_get(ast, "exportedSymbols");
    FOR_EACH_MEMBER (name, ids, exported)
        FOR_EACH_ITEM (node, json_object_get(ast, "nodes"))
            FOR_EACH_ITEM (id, ids)
                if (json_equal(id, json_object_get(node, "id")))
                    json_object_set(own, name, json_true());
    return own;
}

const char *shadowing_name(const json_t *ast, const json_t *texts, const json_t *files)
{
    json_auto_t *own = own_names(ast);
    const char *name = exported_name(json_object_get(ast, "exportedSymbols"), own, texts);
    if (name || !member_name(ast, &words_of_suites)) return name;
    json_auto_t *outline = outline_of(texts);
    json_auto_t *tests = tests_of_texts(texts, files);
    FOR_EACH_ITEM (test, tests)
        if (suite_inherits(outline, test, own)) return member_name(ast, &words_of_suites);
    FOR_EACH_MEMBER (contract, namesakes, outline)
        FOR_EACH_ITEM (entry, namesakes)
            if (inherits(entry, own)) return member_name(ast, &words_of_tests);
    return NULL;
}
