#include "rename.h"

#include "base/pattern.h"
#include "solidity/members.h"
#include "solidity/solidity.h"

#define NAME "(?<![\\w$])[A-Za-z_$][\\w$]*+"

static Pattern any_name = { .source = NAME };
/* Group 1 is a whole interface, struct or enum; group 2 a name outside those. */
static Pattern token = { .source =
                             "(\\b(?:interface|struct|enum)\\s[^{};]*+(?=\\{)(?&braces))|(" NAME ")"
                             "(?(DEFINE)(?<braces>\\{(?:[^{}]++|(?&braces))*+\\}))" };

/* Nonsense, as a synonym would tell an agent where to guess. Without e, no keyword can come up. */
static char *invented_name(gboolean capital, GRand *random)
{
    const char *consonants = "bdfgkmnprstvz", *vowels = "aiou";
    GString *name = g_string_new(NULL);
    for (int i = 0; i < 6; i++) {
        const char *letters = i % 2 ? vowels : consonants;
        g_string_append_c(name, letters[g_rand_int_range(random, 0, (gint32)strlen(letters))]);
    }
    if (capital) name->str[0] = g_ascii_toupper(name->str[0]);
    return g_string_free(name, FALSE);
}

static void add_name(Renaming *renaming, const Member *member, const char *source, GRand *random)
{
    const char *const fixed[] = { "", "constructor", "receive", "fallback", NULL };
    g_autofree char *name = g_strndup(member->key, strcspn(member->key, "("));
    if (g_strv_contains(fixed, name)) return;
    while (!json_object_get(renaming->forward, name)) {
        g_autofree char *new = invented_name(member->members != NULL, random);
        if (strstr(source, new) || json_object_get(renaming->back, new)) continue;
        json_object_set_new(renaming->forward, name, json_string(new));
        json_object_set_new(renaming->back, new, json_string(name));
    }
}

static void add_foreign(Renaming *renaming, const char *text, gsize start, gsize end)
{
    for (Match match = { .end = { start } }; pattern_next(&any_name, text, end, &match);)
        json_object_setn_new(renaming->foreign, text + match.start[0],
                             match.end[0] - match.start[0], json_true());
}

Renaming renaming_new(const char *source, GRand *random, const json_t *last)
{
    Renaming renaming = { json_object(), json_object(), json_object() };
    if (!random) return renaming;
    const char *builtin =
        "balance transfer send call code length push pop value sender data number timestamp "
        "origin name max min selector encode decode";
    add_foreign(&renaming, builtin, 0, strlen(builtin));
    g_autofree char *masked = solidity_mask(source);
    gsize length = strlen(masked);
    for (Match match = { 0 }; pattern_next(&token, masked, length, &match);)
        add_foreign(&renaming, masked, match.start[1], match.end[1]);

    g_autoptr(GPtrArray) items = members_of(source), waiting = g_ptr_array_new();
    for (guint i = 0; i < items->len; i++) {
        const Member *contract = items->pdata[i];
        if (!contract->members || g_str_has_prefix(source + contract->start, "interface")) continue;
        add_name(&renaming, contract, source, random);
        for (guint j = 0; j < contract->members->len; j++) {
            const Member *member = contract->members->pdata[j];
            if (array_has_string(last, member->key))
                g_ptr_array_add(waiting, (gpointer)member);
            else if (member->kind == MEMBER_CODE || member->kind == MEMBER_VARIABLE)
                add_name(&renaming, member, source, random);
        }
    }
    FOR_EACH (const Member, member, waiting) add_name(&renaming, member, source, random);
    return renaming;
}

void renaming_clear(Renaming *renaming)
{
    json_decref(renaming->forward);
    json_decref(renaming->back);
    json_decref(renaming->foreign);
}

static int sign_before(const char *masked, gsize at)
{
    while (at > 0 && g_ascii_isspace(masked[at - 1])) at--;
    return at > 0 ? masked[at - 1] : ' ';
}

/* Whether the name is the source's own here, and not a field, a label or another's function. */
static gboolean is_own(const Renaming *renaming, const char *masked, const Match *match,
                       const char *name)
{
    int before = sign_before(masked, match->start[0]);
    const char *after = masked + match->end[0];
    if (before == '.')
        return !json_object_get(renaming->foreign, name) ||
               (match->start[0] >= 5 && g_str_has_prefix(masked + match->start[0] - 5, "this."));
    return !((before == '{' || before == ',') && after[strspn(after, " ")] == ':' &&
             after[strspn(after, " ") + 1] != '=');
}

static char *swap_names(const Renaming *renaming, const char *code, const char *masked,
                        gboolean restoring)
{
    GString *out = g_string_new(NULL);
    gsize length = strlen(masked), done = 0;
    for (Match match = { 0 };
         pattern_next(restoring ? &any_name : &token, masked, length, &match);) {
        g_autofree char *name = match_text(&match, masked, restoring ? 0 : 2);
        const char *new = restoring ? get_string(renaming->back, name) : "";
        if (!restoring && is_own(renaming, masked, &match, name))
            new = get_string(renaming->forward, name);
        if (!*new) continue;
        g_string_append(g_string_append_len(out, code + done, (gssize)(match.start[0] - done)),
                        new);
        done = match.end[0];
    }
    return g_string_free(g_string_append(out, code + done), FALSE);
}

char *rename_code(const Renaming *renaming, const char *code)
{
    g_autofree char *masked = solidity_mask(code);
    return swap_names(renaming, code, masked, FALSE);
}

char *restore_code(const Renaming *renaming, const char *code)
{
    /* A patch may have declared one of the old names anew; that gets a suffix first. */
    json_auto_t *aside = json_object();
    FOR_EACH_MEMBER (name, new, renaming->forward)
        json_object_set_new(aside, name, json_sprintf("%s$", name));
    g_autofree char *apart = rename_code(&(Renaming){ aside, NULL, renaming->foreign }, code);
    g_autofree char *masked = solidity_mask(apart);
    return swap_names(renaming, apart, masked, TRUE);
}

char *rename_prose(const Renaming *renaming, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "`", -1);
    for (int i = 0; parts[i]; i++) {
        if (i % 2 == 0) continue;
        g_autofree char *code = parts[i];
        parts[i] = rename_code(renaming, code);
    }
    return g_strjoinv("`", parts);
}

char *restore_prose(const Renaming *renaming, const char *text)
{
    return swap_names(renaming, text, text, TRUE);
}
