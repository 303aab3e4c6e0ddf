#include "complete.h"

#include "base/pattern.h"
#include "solidity/blocks.h"
#include "solidity/members.h"
#include "solidity/solidity.h"
#include "solidity/splice.h"

enum { MAX_BLOCKS = 100 };

/* The one named like the file, or else the last. */
static const Member *main_contract(const GPtrArray *items, const char *name)
{
    const Member *last = NULL;
    FOR_EACH (const Member, item, items) {
        if (item->members && g_str_equal(item->key, name)) return item;
        if (item->members) last = item;
    }
    return last;
}

static gboolean uses_name(const char *masked, const char *key)
{
    g_autofree char *name = g_strndup(key, strcspn(key, "("));
    for (const char *at = masked; *name && (at = strstr(at, name)); at++) {
        char before = (char)(at > masked ? at[-1] : ' '), after = at[strlen(name)];
        if (!g_ascii_isalnum(before) && before != '_' && !g_ascii_isalnum(after) && after != '_')
            return TRUE;
    }
    return FALSE;
}

static gboolean declares_name(const GPtrArray *members, const char *key)
{
    gsize length = strcspn(key, "(");
    FOR_EACH (const Member, member, members)
        if (strcspn(member->key, "(") == length && strncmp(member->key, key, length) == 0)
            return TRUE;
    return FALSE;
}

/* A contract that does without a private helper is still whole. One that lacks what others call, or
 * what it uses itself, counts on the skeleton for that. */
static gboolean is_whole(const Member *given, const char *masked, const Member *wanted,
                         const char *skeleton)
{
    static Pattern open = { .source = "\\G(?:constructor|[^{;]*?\\b(?:public|external)\\b)" };
    FOR_EACH (const Member, member, wanted->members)
        if (!declares_name(given->members, member->key) &&
            (pattern_find(&open, skeleton, member->end, member->start, NULL) ||
             uses_name(masked, member->key)))
            return FALSE;
    return TRUE;
}

/* Unless the reply defines for itself something that the import is named for. */
static gboolean lacks_import(const GPtrArray *items, const char *source, const char *statement)
{
    g_autoptr(GArray) own = solidity_imports(source);
    FOR_EACH (const Member, item, items)
        if (item->kind != MEMBER_DIRECTIVE && uses_name(statement, item->key)) return FALSE;
    return own->len == 0;
}

/* Puts the skeleton's pragma, imports and other declarations before the reply's, where it has none.
 */
static char *with_surroundings(const char *source, const GPtrArray *items, const char *skeleton,
                               const GPtrArray *frame)
{
    gsize at = 0;
    for (guint i = 0; i < items->len && ((Member *)items->pdata[i])->kind == MEMBER_DIRECTIVE; i++)
        at = ((Member *)items->pdata[i])->end;
    GString *out = g_string_new_len(source, (gssize)at), *after = g_string_new(NULL);
    gboolean past_given = FALSE;
    FOR_EACH (const Member, item, frame) {
        g_autofree char *text = g_strndup(skeleton + item->start, item->end - item->start);
        gboolean is_import = item->kind == MEMBER_DIRECTIVE && !g_str_equal(item->key, "pragma");
        gboolean missing =
            is_import ? lacks_import(items, source, text) : !declares_name(items, item->key);
        /* A contract must follow its bases. */
        past_given |= !missing && item->members;
        if (missing)
            g_string_append_printf(
                past_given && item->members && strstr(text, " is ") ? after : out, "\n%s\n", text);
    }
    g_string_append(g_string_append(out, source + at), after->str);
    g_string_free(after, TRUE);
    return g_string_free(out, FALSE);
}

/* A test or an example names the contract, and nothing names it. A quoted file is one that the
 * skeleton imports. */
static gboolean is_aside(const char *block, const char *rest, const GPtrArray *frame,
                         const Member *wanted)
{
    g_autoptr(GPtrArray) items = members_of(block);
    g_autofree char *masked = solidity_mask(block);
    gboolean defines = FALSE, imported = FALSE, needed = FALSE;
    FOR_EACH (const Member, item, items) {
        if (item->kind == MEMBER_CODE || (item->members && member_named(frame, item->key)))
            return FALSE;
        if (!item->members) continue;
        defines = TRUE;
        needed |= uses_name(rest, item->key);
        FOR_EACH (const Member, line, frame)
            imported |= line->kind == MEMBER_DIRECTIVE && uses_name(line->key, item->key);
    }
    return defines && (imported || (!needed && uses_name(masked, wanted->key)));
}

char *without_asides(const char *skeleton, const char *name, const char *answer)
{
    g_autoptr(GPtrArray) frame = members_of(skeleton);
    g_autoptr(GPtrArray) blocks = blocks_of(answer);
    const Member *wanted = main_contract(frame, name);
    GString *kept = g_string_new(answer);
    for (guint i = 0; wanted && blocks->len > 1 && i < MIN(blocks->len, MAX_BLOCKS); i++) {
        g_autoptr(GString) rest = g_string_new(NULL);
        FOR_EACH (const char, other, blocks)
            if (other_index != i) g_string_append(rest, other);
        if (is_aside(blocks->pdata[i], rest->str, frame, wanted))
            g_string_replace(kept, blocks->pdata[i], "\n", 1);
    }
    return g_string_free(kept, FALSE);
}

/* Takes source. Whole functions of the contract that follow its last version are corrections. */
static char *with_corrections(char *source, const Member *wanted, const char *answer)
{
    g_autoptr(GPtrArray) blocks = blocks_of(answer);
    g_autoptr(GString) patch = g_string_new(NULL);
    FOR_EACH (const char, block, blocks) {
        g_autoptr(GPtrArray) items = members_of(block);
        if (member_named(items, wanted->key)) g_string_truncate(patch, 0);
        FOR_EACH (const Member, item, items) {
            g_autofree char *text = g_strndup(block + item->start, item->end - item->start);
            if (item->kind == MEMBER_CODE && member_named(wanted->members, item->key) &&
                !strstr(text, "..."))
                g_string_append_printf(patch, "%s\n", text);
        }
    }
    g_autofree char *draft = source;
    return patch->len ? splice_patch(draft, wanted->key, patch->str) : g_steal_pointer(&draft);
}

char *complete_skeleton(const char *documented, const char *name, const char *answer,
                        const char *chosen)
{
    /* solc refuses a comment on a parameter that the reply has renamed. */
    static Pattern tag = { .source = "(?<=[/*] )@(param|return)\\b" };
    g_autofree char *skeleton = pattern_replace(&tag, documented, "$1");
    static Pattern pragma = { .source = "\\bpragma\\s[^;]*+;" };
    g_autoptr(GPtrArray) frame = members_of(skeleton);
    g_autoptr(GPtrArray) items = members_of(chosen ? chosen : "");
    const Member *wanted = main_contract(frame, name);
    const Member *given = wanted ? member_named(items, wanted->key) : NULL;
    if (!given || !given->members) {
        /* What cannot be read as declarations is for solc to complain of. */
        gboolean broken =
            chosen && wanted && strstr(chosen, wanted->key) && !main_contract(items, name);
        char *spliced = broken ? NULL : splice_patch(skeleton, wanted ? wanted->key : "", answer);
        return spliced ? spliced : g_strdup(chosen);
    }
    g_autofree char *masked = solidity_mask(chosen), *masked_skeleton = solidity_mask(skeleton);
    if (is_whole(given, masked, wanted, masked_skeleton))
        return with_corrections(with_surroundings(chosen, items, skeleton, frame), wanted, answer);
    g_autofree char *part = pattern_replace(&pragma, chosen, "");
    return splice_patch(skeleton, wanted->key, part);
}
