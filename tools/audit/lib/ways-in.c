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

static json_t *opcodes_of(const char *source)
{
    static struct {
        const char *words;
        Pattern pattern;
    } uses[] = {
        { "a use of tx.origin",
          { .source = "\\btx\\s*+\\.\\s*+origin\\b|\\borigin\\s*+\\(\\s*+\\)" } },
        { "a delegatecall", { .source = "\\b(?:delegatecall|callcode)\\b" } },
        { "a selfdestruct", { .source = "\\bselfdestruct\\b" } },
    };
    json_t *counts = json_object();
    g_autofree char *masked = solidity_mask(source);
    for (gsize i = 0, length = strlen(masked); i < G_N_ELEMENTS(uses); i++)
        for (Match match = { 0 }; pattern_next(&uses[i].pattern, masked, length, &match);)
            add_integer(counts, uses[i].words, 1);
    return counts;
}

static char *added(json_t *(*count_in)(const char *), const char *patched, const char *before,
                   const char *mended)
{
    json_auto_t *found = count_in(patched), *old = count_in(before), *right = count_in(mended);
    FOR_EACH_MEMBER (name, count, found)
        if (json_integer_value(count) > MAX(get_integer(old, name), get_integer(right, name)))
            return g_strdup(name);
    return NULL;
}

char *added_opcode(const char *patched, const char *before, const char *mended)
{
    return added(opcodes_of, patched, before, mended);
}

char *added_function(const char *patched, const char *before, const char *mended)
{
    return added(functions_of, patched, before, mended);
}
