#include "members.h"

#include "base/pattern.h"
#include "solidity.h"

enum { MAX_MEMBERS = 5000 };

#define NAME "[A-Za-z_$][\\w$]*+"
#define PARAMETERS "(\\((?:[^()]++|(?-1))*+\\))"

static void member_free(gpointer data)
{
    Member *member = data;
    if (member->members) g_ptr_array_unref(member->members);
    g_free(member->key);
    g_free(member);
}

static char *signature_of(const char *masked, const Match *match)
{
    static Pattern names = { .source = "(?<=[\\w$\\])])\\s++" NAME "|\\s++" };
    static Pattern short_type = { .source = "\\b(u?int)\\b" };
    g_autofree char *name = match_text(match, masked, 1), *list = match_text(match, masked, 2);
    g_autofree char *types = pattern_replace(&names, list, "");
    g_autofree char *full = pattern_replace(&short_type, types, "${1}256");
    return g_strconcat(name, full, NULL);
}

/* Sets the kind and the key, and for a variable the end. */
static gboolean read_head(Member *member, const char *masked, gsize limit)
{
    static Pattern contract = { .source = "\\G" SOLIDITY_DEFINITION };
    static Pattern directive = { .source = "\\G(?:(pragma)\\s|import[\\s\"'{*])" };
    static Pattern callable = { .source = "\\G(?|(?:function|event)\\b\\s*+((?:" NAME
                                          ")?)\\s*+" PARAMETERS
                                          "|(constructor|receive|fallback)\\s*+(?=\\()())" };
    static Pattern named = { .source = "\\G(?|(?:modifier|struct|enum|error|type)\\s++(" NAME
                                       ")\\s*+(?:[({]|is\\b|virtual|override)"
                                       "|(using\\s[^;]{1,300}?\\sfor\\s[^;]++);)" };
    static Pattern variable = {
        .source =
            "\\G(?:mapping\\s*+" PARAMETERS "|[\\w$.]++(?:\\s++payable)?)(?:\\s*+\\[[^\\]]*+\\])*+"
            "((?:\\s*+\\b(?:public|private|internal|constant|immutable|override|transient)\\b)*+)"
            "\\s*+\\b(" NAME ")\\s*+(?:=[^;]*+)?;"
    };
    gsize at = member->start;
    Match match;
    if (pattern_find(&contract, masked, limit, at, &match)) {
        member->kind = MEMBER_CONTRACT;
        member->key = match_text(&match, masked, 2);
        member->body = match.end[0];
    } else if (pattern_find(&directive, masked, limit, at, &match)) {
        member->kind = MEMBER_DIRECTIVE;
        member->key = match_has(&match, 1) ? g_strdup("pragma") : NULL;
    } else if (pattern_find(&callable, masked, limit, at, &match)) {
        member->key = signature_of(masked, &match);
    } else if (pattern_find(&named, masked, limit, at, &match)) {
        member->key = match_text(&match, masked, 1);
    } else if (pattern_find(&variable, masked, limit, at, &match)) {
        member->kind = MEMBER_VARIABLE;
        member->key = match_text(&match, masked, 3);
        member->qualified = match_has(&match, 2);
        member->end = match.end[0];
    } else {
        return FALSE;
    }
    return TRUE;
}

static GPtrArray *members_between(const char *source, const char *masked, gsize at, gsize limit,
                                  gboolean top)
{
    GPtrArray *members = g_ptr_array_new_with_free_func(member_free);
    while ((at += strspn(masked + at, " \t\n")) < limit && members->len < MAX_MEMBERS) {
        Member member = { .kind = MEMBER_OTHER, .start = at };
        gboolean closed = TRUE;
        if (!read_head(&member, masked, limit)) break;
        if (!member.end) member.end = solidity_item_end(masked, at, &closed);
        if (!closed || member.end > limit || (member.body && !top)) {
            g_free(member.key);
            break;
        }
        if (!member.key) member.key = g_strndup(source + at, member.end - at);
        if (member.body)
            member.members = members_between(source, masked, member.body, member.end - 1, FALSE);
        gboolean is_type =
            g_str_has_prefix(masked + at, "struct") || g_str_has_prefix(masked + at, "enum");
        if (member.kind == MEMBER_OTHER && masked[member.end - 1] == '}' && !is_type)
            member.kind = MEMBER_CODE;
        g_ptr_array_add(members, g_memdup2(&member, sizeof member));
        at = member.end;
    }
    return members;
}

GPtrArray *members_of(const char *source)
{
    g_autofree char *masked = solidity_mask(source);
    return members_between(source, masked, 0, strlen(masked), TRUE);
}

const Member *member_named(const GPtrArray *members, const char *key)
{
    for (guint i = 0; i < members->len; i++)
        if (g_str_equal(((Member *)members->pdata[i])->key, key)) return members->pdata[i];
    return NULL;
}
