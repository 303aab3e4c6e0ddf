#include "baseline.h"

json_t *baseline_entry(const json_t *reported)
{
    json_t *entry = json_object();
    const char *const kept[] = {
        "fingerprint", "check", "impact", "scope", "file", "guards", NULL
    };
    for (const char *const *key = kept; *key; key++) copy_member(entry, reported, *key);
    return entry;
}

static gboolean holds_all(const json_t *guards, const json_t *wanted)
{
    FOR_EACH_ITEM (guard, wanted)
        if (!json_is_string(guard) || !array_has_string(guards, json_string_value(guard)))
            return FALSE;
    return TRUE;
}

/* Each way in keeps its guards, and a new one has all that some old one had. An entry of the first
 * release lists none. */
static gboolean is_as_guarded(const json_t *entry, const Finding *finding)
{
    const json_t *before = json_object_get(entry, "guards");
    FOR_EACH_MEMBER (way, guards, before ? json_object_get(finding->record, "guards") : NULL) {
        gboolean is_old = json_object_get(before, way) != NULL, is_guarded = FALSE;
        FOR_EACH_MEMBER (old_way, wanted, before)
            is_guarded |= (!is_old || g_str_equal(way, old_way)) && holds_all(guards, wanted);
        if (!is_guarded) return FALSE;
    }
    return TRUE;
}

/* Names start at the folder in which the review was run, which may be another now. */
static gboolean is_same_file(const char *a, const char *b)
{
    g_autofree char *first = g_strconcat("/", a, NULL), *second = g_strconcat("/", b, NULL);
    return g_str_has_suffix(first, second) || g_str_has_suffix(second, first);
}

/* Without the number that tells twins apart. */
static char *identity_in(const char *fingerprint)
{
    return g_strndup(fingerprint, strcspn(fingerprint, ":"));
}

typedef enum { SAME_NAME, SAME_FILE, ANY_FILE, CLOSENESSES } Closeness;

static gboolean take_entry(json_t *candidates, const Finding *finding, Closeness closeness)
{
    FOR_EACH_ITEM (entry, candidates)
        if ((closeness != SAME_NAME || has_string(entry, "file", finding->file)) &&
            (closeness != SAME_FILE || is_same_file(get_string(entry, "file"), finding->file)) &&
            is_as_guarded(entry, finding))
            return json_array_remove(candidates, entry_index) == 0;
    return FALSE;
}

/* Findings in their old files choose first, so that a twin elsewhere is the new one. */
GHashTable *baseline_match(const json_t *entries, const GPtrArray *findings)
{
    json_auto_t *by_identity = json_object();
    FOR_EACH_ITEM (entry, entries) {
        g_autofree char *identity = identity_in(get_string(entry, "fingerprint"));
        json_array_append(child_of(by_identity, identity, json_array), entry);
    }
    GHashTable *known = g_hash_table_new(NULL, NULL);
    for (Closeness closeness = 0; closeness < CLOSENESSES; closeness++)
        FOR_EACH (Finding, finding, findings) {
            g_autofree char *identity = identity_in(finding->fingerprint);
            if (!g_hash_table_contains(known, finding) &&
                take_entry(json_object_get(by_identity, identity), finding, closeness))
                g_hash_table_add(known, finding);
        }
    return known;
}
