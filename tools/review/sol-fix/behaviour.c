#include "behaviour.h"

#include "kinds.h"

/* Sets of roles and of outcomes are words, as man sol-attack has them. */
#define OUTSIDERS "stranger lure"
#define EVERYONE "deployer user " OUTSIDERS
#define CHANGED "near differs vanishes"
#define KEPT "same still " CHANGED
#define GONE "lost refused panics"

static gboolean is_among(const char *words, const char *word)
{
    g_auto(GStrv) all = g_strsplit(words, " ", -1);
    return g_strv_contains((const char **)all, word);
}

static gboolean is_of(const json_t *tally, const char *roles, const char *outcomes)
{
    return is_among(roles, get_string(tally, "role")) &&
           is_among(outcomes, get_string(tally, "outcome"));
}

/* Of the calls of the same function as in like. */
static json_int_t count_like(const json_t *tallies, const json_t *like, const char *roles,
                             const char *outcomes)
{
    json_int_t count = 0;
    FOR_EACH_ITEM (tally, tallies)
        if (has_string(tally, "function", get_string(like, "function")) &&
            is_of(tally, roles, outcomes))
            count += get_integer(tally, "count");
    return count;
}

static gboolean is_suspect(const json_t *tally, const Finding *finding)
{
    const char *signature = get_string(tally, "function");
    g_autofree char *name = g_strndup(signature, strcspn(signature, "("));
    return *name ? array_has_string(finding->entry_points, name)
                 : array_has_string(finding->entry_points, "receive") ||
                       array_has_string(finding->entry_points, "fallback");
}

static const json_t *suspect_with(const json_t *tallies, const Finding *finding, const char *roles,
                                  const char *outcomes)
{
    FOR_EACH_ITEM (tally, tallies)
        if (is_of(tally, roles, outcomes) && is_suspect(tally, finding)) return tally;
    return NULL;
}

static gboolean blame(GError **error, const json_t *tally, const char *fault)
{
    const char *role = get_string(tally, "role");
    return refuse(error, "%.300s, called by %s, %s", get_string(tally, "example"),
                  g_str_equal(role, "deployer") ? "the deployer or owner"
                  : g_str_equal(role, "lure")   ? "a contract that the owner was lured into calling"
                                                : "anyone",
                  fault);
}

/* In a direct call the origin is the sender, so a fix of tx-origin changes nothing there. */
static gboolean is_direct_despite_origin(const json_t *tally, const Finding *finding)
{
    return g_str_equal(finding->check, "tx-origin") &&
           is_of(tally, "deployer user", "lost " CHANGED);
}

static gboolean loses_too_much(const json_t *tallies, const json_t *tally, const Finding *finding)
{
    Kind kind = kind_of(finding);
    const char *role = get_string(tally, "role");
    if (is_direct_despite_origin(tally, finding)) return TRUE;
    if (kind_is_about_rights(kind) && !g_str_equal(role, "deployer") &&
        (is_suspect(tally, finding) || kind == KIND_ACCESS))
        return FALSE;
    gboolean is_gone = count_like(tallies, tally, role, KEPT) == 0;
    /* To refuse a zero, or a call that did nothing, is no loss while other calls work. */
    if (is_of(tally, role, "refused"))
        return is_gone && kind == KIND_ACCESS && is_suspect(tally, finding);
    if (kind == KIND_REENTRY || kind == KIND_FORM) return TRUE;
    return is_gone &&
           count_like(tallies, tally, role, "lost panics") > (kind == KIND_ACCESS ? 0 : 2);
}

static gboolean changes_too_much(const json_t *tallies, const json_t *tally, const Finding *finding)
{
    gboolean by_deployer = has_string(tally, "role", "deployer");
    if (is_direct_despite_origin(tally, finding)) return TRUE;
    switch (kind_of(finding)) {
    case KIND_MEANING:
        return FALSE;
    case KIND_ACCESS:
        return by_deployer &&
               (!is_suspect(tally, finding) || count_like(tallies, tally, "deployer", "same") == 0);
    case KIND_PAYER:
        return !is_suspect(tally, finding) || count_like(tallies, tally, EVERYONE, "same") == 0;
    case KIND_ROUNDING:
        return has_string(tally, "outcome", "vanishes") ||
               (count_like(tallies, tally, EVERYONE, "differs") > 2 &&
                count_like(tallies, tally, EVERYONE, "same near") == 0);
    default:
        return TRUE;
    }
}

gboolean keeps_honest_use(const json_t *tallies, const Finding *finding, GError **error)
{
    FOR_EACH_ITEM (tally, tallies) {
        if (is_of(tally, "deployer user stranger", GONE) && loses_too_much(tallies, tally, finding))
            return blame(error, tally, "worked and now reverts");
        if (is_of(tally, "deployer user stranger", CHANGED) &&
            changes_too_much(tallies, tally, finding))
            return blame(error, tally, "now has other results");
    }
    return TRUE;
}

/* Where results were the flaw, anyone may now reach code that nobody could, but no right is new. */
gboolean opens_nothing(const json_t *tallies, const Finding *finding, GError **error)
{
    Kind kind = kind_of(finding);
    FOR_EACH_ITEM (tally, tallies) {
        if (!is_of(tally, OUTSIDERS, "gained")) continue;
        gboolean was_open = count_like(tallies, tally, "stranger", KEPT " " GONE) > 0;
        gboolean was_for_deployer = count_like(tallies, tally, "deployer", KEPT " " GONE) > 0;
        gboolean may_widen = kind == KIND_MEANING || kind == KIND_ROUNDING || kind == KIND_PAYER;
        if (may_widen && !get_boolean(tally, "isNew") && (was_open || !was_for_deployer)) continue;
        return blame(error, tally, "did not work and now does");
    }
    return TRUE;
}

gboolean reached_flaw(const json_t *tallies, const Finding *finding)
{
    return json_array_size(finding->entry_points) == 0 ||
           suspect_with(tallies, finding, EVERYONE, KEPT " " GONE " gained");
}

gboolean showed_abuse(const json_t *tallies, const Finding *finding)
{
    if (kind_of(finding) == KIND_REENTRY)
        return suspect_with(tallies, finding, OUTSIDERS, "reentered") != NULL;
    return suspect_with(tallies, finding, OUTSIDERS, KEPT " " GONE) != NULL;
}

gboolean ends_abuse(const json_t *tallies, const Finding *finding, GError **error)
{
    gboolean is_reentry = kind_of(finding) == KIND_REENTRY;
    const json_t *gain =
        suspect_with(tallies, finding, OUTSIDERS, is_reentry ? "loots" : "profits");
    if (gain && (!g_str_equal(finding->check, "tx-origin") || has_string(gain, "role", "lure")))
        return blame(error, gain, "still takes what is not the caller's");
    const json_t *again = suspect_with(tallies, finding, OUTSIDERS, "reenters");
    if (is_reentry)
        return !again ||
               count_like(tallies, again, OUTSIDERS, "reenters") <
                   count_like(tallies, again, OUTSIDERS, "reentered") ||
               blame(error, again, "works as it did");
    FOR_EACH_ITEM (tally, tallies)
        if (is_of(tally, OUTSIDERS, "lost " CHANGED) ||
            (is_of(tally, OUTSIDERS, GONE) &&
             count_like(tallies, tally, get_string(tally, "role"), KEPT) == 0))
            return TRUE;
    return blame(error, suspect_with(tallies, finding, OUTSIDERS, KEPT " " GONE),
                 "works as it did");
}

gboolean minds_failure(const json_t *tallies, const Finding *finding, GError **error)
{
    const json_t *ignored = suspect_with(tallies, finding, EVERYONE, "ignores");
    return !ignored || blame(error, ignored, "is booked as paid though its payment fails");
}

gboolean stays_open(const json_t *tallies, const Finding *finding, GError **error)
{
    return suspect_with(tallies, finding, "user", "same") ||
           refuse(error, "Slither still reports it, and users can no longer call it");
}

gboolean changes_something(const json_t *tallies, const Finding *finding, GError **error)
{
    const json_t *same = suspect_with(tallies, finding, EVERYONE, "same");
    return !same || suspect_with(tallies, finding, EVERYONE, CHANGED " lost") ||
           blame(error, same, "works as it did, like every other call of it");
}
