#include "ways-in.h"

#include "base/pattern.h"
#include "solidity/members.h"
#include "solidity/solidity.h"

static json_t *functions_of(const char *source)
{
    static Pattern changing = {
        .source =
            "\\G(?!constructor\\b)(?![^{]*?\\b(?:view|pure)\\b)[^{]*?\\b(?:public|external)\\b"
    };
    json_t *counts = json_object();
    g_autofree char *masked = solidity_mask(source);
    g_autoptr(GPtrArray) items = members_of(source);
    FOR_EACH (const Member, contract, items) {
        if (!contract->members) continue;
        FOR_EACH (const Member, member, contract->members)
            if (member->kind == MEMBER_CODE &&
                pattern_find(&changing, masked, member->end, member->start, NULL))
                add_integer(counts, member->key, 1);
    }
    return counts;
}

typedef struct {
    const char *words;
    Pattern pattern;
} Use;

#define DOT "\\s*+\\.\\s*+"
#define CALLED "\\s*+\\("

static json_t *uses_in(const char *source, Use *uses)
{
    json_t *counts = json_object();
    g_autofree char *masked = solidity_mask(source);
    for (gsize length = strlen(masked); uses->words; uses++)
        for (Match match = { 0 }; pattern_next(&uses->pattern, masked, length, &match);)
            add_integer(counts, uses->words, 1);
    return counts;
}

static json_t *opcodes_of(const char *source)
{
    static Use uses[] = {
        { "a use of tx.origin", { .source = "\\btx" DOT "origin\\b|\\borigin" CALLED } },
        { "a delegatecall", { .source = "\\b(?:delegatecall|callcode)\\b" } },
        { "a selfdestruct", { .source = "\\bselfdestruct\\b" } },
        { 0 },
    };
    return uses_in(source, uses);
}

static char *added(json_t *(*count_in)(const char *), const char *patched,
                   const char *const *allowed)
{
    json_auto_t *found = count_in(patched);
    for (; *allowed; allowed++) {
        json_auto_t *excused = count_in(*allowed);
        FOR_EACH_MEMBER (name, count, excused)
            if (get_integer(found, name) <= json_integer_value(count)) json_object_del(found, name);
    }
    return g_strdup(json_object_iter_key(json_object_iter(found)));
}

char *added_opcode(const char *patched, const char *const *allowed)
{
    return added(opcodes_of, patched, allowed);
}

char *added_function(const char *patched, const char *const *allowed)
{
    return added(functions_of, patched, allowed);
}
