#include "splice.h"

#include "blocks.h"
#include "members.h"

enum { MAX_EDITS = 200 };

static char *indent_at(const char *text, gsize at)
{
    while (at > 0 && text[at - 1] != '\n') at--;
    return g_strndup(text + at, strspn(text + at, " \t"));
}

static char *reindented(const char *patch, const Member *member, const char *indent)
{
    g_autofree char *own = indent_at(patch, member->start);
    g_autofree char *text = g_strndup(patch + member->start, member->end - member->start);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *out = g_string_new(lines[0]);
    for (char **line = lines + 1; *line; line++)
        g_string_append_printf(out, "\n%s%s", **line ? indent : "",
                               *line + (g_str_has_prefix(*line, own) ? strlen(own) : 0));
    return g_string_free(out, FALSE);
}

static void replace(GString *source, const Member *old, const char *patch, const Member *new)
{
    g_autofree char *indent = indent_at(source->str, old->start),
                    *text = reindented(patch, new, indent);
    g_string_insert(g_string_erase(source, (gssize)old->start, (gssize)(old->end - old->start)),
                    (gssize)old->start, text);
}

/* A variable goes after the last one, so that no storage slot moves. */
static void add_to(GString *source, const Member *contract, const char *patch, const Member *new)
{
    const Member *last = NULL;
    for (guint i = 0; i < contract->members->len; i++) {
        const Member *member = contract->members->pdata[i];
        if (new->kind != MEMBER_VARIABLE || member->kind == MEMBER_VARIABLE) last = member;
    }
    gsize at = last ? last->end : contract->body;
    g_autofree char *indent = last ? indent_at(source->str, last->start) : g_strdup("    ");
    g_autofree char *text = reindented(patch, new, indent);
    g_autofree char *spaced =
        g_strconcat(new->kind == MEMBER_VARIABLE ? "\n" : "\n\n", indent, text, NULL);
    g_string_insert(source, (gssize)at, spaced);
}

static void put_outside(GString *source, const char *patch, const Member *new);

static void put_member(GString *source, const char *contract, const char *patch, const Member *new)
{
    g_autoptr(GPtrArray) items = members_of(source->str);
    const Member *home = member_named(items, contract);
    const Member *old = home && home->members ? member_named(home->members, new->key) : NULL;
    for (guint i = 0; !old && new->kind == MEMBER_CODE &&i < items->len; i++) {
        const Member *other = items->pdata[i];
        old = other->members ? member_named(other->members, new->key) : NULL;
        if (old && (old->kind != MEMBER_CODE || g_str_has_prefix(new->key, "constructor")))
            old = NULL;
    }
    if (!old) old = member_named(items, new->key);
    if (old)
        replace(source, old, patch, new);
    else if (home && home->members)
        add_to(source, home, patch, new);
    else if (!*contract)
        put_outside(source, patch, new);
}

/* An import, or a contract that the source lacks, goes before the first contract. */
static void put_outside(GString *source, const char *patch, const Member *new)
{
    g_autoptr(GPtrArray) items = members_of(source->str);
    g_autofree char *text = reindented(patch, new, ""), *spaced = g_strconcat("\n\n", text, NULL);
    gsize at = 0;
    for (guint i = 0; i < items->len && !((Member *)items->pdata[i])->members; i++)
        at = ((Member *)items->pdata[i])->end;
    if (!member_named(items, new->key)) g_string_insert(source, (gssize)at, spaced);
}

static void put_contract(GString *source, const char *patch, const Member *new, int *edits)
{
    g_autoptr(GPtrArray) items = members_of(source->str);
    const Member *old = member_named(items, new->key);
    if (!old) {
        put_outside(source, patch, new);
        return;
    }
    /* An excerpt may leave the bases out, but one that names some means them. */
    g_autofree char *head = g_strndup(patch + new->start, new->body - new->start);
    if (strstr(head, " is "))
        replace(source, &(Member){ .start = old->start, .end = old->body }, patch,
                &(Member){ .start = new->start, .end = new->body });
    for (guint i = 0; i < new->members->len && ++*edits < MAX_EDITS; i++)
        put_member(source, new->key, patch, new->members->pdata[i]);
}

static gboolean holds_code(const GPtrArray *items)
{
    for (guint i = 0; i < items->len; i++) {
        const Member *item = items->pdata[i];
        if (item->kind == MEMBER_CODE || item->kind == MEMBER_CONTRACT ||
            (item->kind == MEMBER_VARIABLE && item->qualified))
            return TRUE;
    }
    return FALSE;
}

char *splice_patch(const char *source, const char *contract, const char *patch)
{
    g_autoptr(GString) patched = g_string_new(source);
    g_autoptr(GPtrArray) whole = members_of(patch);
    /* Bare members may start with what prose never marks as code, such as a variable. */
    gboolean bare = holds_code(whole) && !strstr(patch, "```");
    g_autoptr(GPtrArray) blocks = bare ? g_ptr_array_new() : blocks_of(patch);
    if (bare) g_ptr_array_add(blocks, (char *)patch);
    int edits = 0;
    for (guint i = 0; i < blocks->len; i++) {
        const char *block = blocks->pdata[i];
        g_autoptr(GPtrArray) items = members_of(block);
        if (!holds_code(items)) continue;
        gboolean is_source = member_named(items, "pragma") && member_named(items, contract);
        if (is_source)
            g_string_printf(patched, "%s%s", block + strspn(block, "\n"),
                            g_str_has_suffix(block, "\n") ? "" : "\n");
        for (guint j = 0; ++edits < MAX_EDITS && !is_source && j < items->len; j++) {
            const Member *item = items->pdata[j];
            if (item->kind == MEMBER_CONTRACT)
                put_contract(patched, block, item, &edits);
            else if (item->kind == MEMBER_DIRECTIVE)
                put_outside(patched, block, item);
            else
                put_member(patched, contract, block, item);
        }
    }
    return edits ? g_strdup(patched->str) : NULL;
}
