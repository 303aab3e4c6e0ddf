#include "places.h"

#include "base/text.h"
#include "solidity/members.h"

static void add_place(json_t *places, const Variant *variant, const Member *member)
{
    g_autofree char *shown = g_strndup(member->key, strcspn(member->key, "("));
    g_autofree char *name = restore_prose(&variant->renaming, shown);
    if (!array_has_string(places, name)) json_array_append_new(places, json_string(name));
}

/* Contracts, each followed by its members. */
static GPtrArray *all_members(const Variant *variant)
{
    GPtrArray *all = g_ptr_array_new();
    for (guint i = 0; i < variant->items->len; i++) {
        Member *item = variant->items->pdata[i];
        if (!item->members) continue;
        g_ptr_array_add(all, item);
        g_ptr_array_extend(all, item->members, NULL, NULL);
    }
    return all;
}

static void add_named(json_t *places, const Variant *variant, const GPtrArray *members,
                      const char *location, MemberKind kind)
{
    static Pattern word = { .source = "[A-Za-z_$][\\w$]*+" };
    gsize length = strlen(location);
    for (Match match = { 0 }; pattern_next(&word, location, length, &match);)
        for (guint i = 0; i < members->len; i++) {
            const Member *member = members->pdata[i];
            gsize size = match.end[0] - match.start[0];
            if (member->kind == kind && strcspn(member->key, "(") == size &&
                g_ascii_strncasecmp(member->key, location + match.start[0], size) == 0)
                add_place(places, variant, member);
        }
}

static void add_lines(json_t *places, const Variant *variant, const GPtrArray *members,
                      const char *location)
{
    static Pattern lines = { .source = "(?i)(?<![\\w.])L?(\\d{1,6})(?:\\s*+(?:-|to|\xE2\x80\x93)"
                                       "\\s*+L?(\\d{1,6}))?(?::\\d++)?\\b" };
    gsize length = strlen(location);
    for (Match match = { 0 }; pattern_next(&lines, location, length, &match);) {
        gint64 first = g_ascii_strtoll(location + match.start[1], NULL, 10);
        gint64 last =
            match_has(&match, 2) ? g_ascii_strtoll(location + match.start[2], NULL, 10) : first;
        for (guint i = 0; i < members->len; i++) {
            const Member *member = members->pdata[i];
            gsize end = member->members ? member->body : member->end;
            if (member->kind != MEMBER_OTHER &&
                text_line_at(variant->source, member->start) <= last &&
                first <= text_line_at(variant->source, end - 1))
                add_place(places, variant, member);
        }
    }
}

json_t *places_in(const Variant *variant, const char *location)
{
    json_t *places = json_array();
    g_autoptr(GPtrArray) members = all_members(variant);
    add_named(places, variant, members, location, MEMBER_CODE);
    if (json_array_size(places) == 0) add_lines(places, variant, members, location);
    if (json_array_size(places) == 0)
        add_named(places, variant, members, location, MEMBER_VARIABLE);
    if (json_array_size(places) == 0)
        add_named(places, variant, members, location, MEMBER_CONTRACT);
    return places;
}
