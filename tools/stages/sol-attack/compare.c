#include "compare.h"

#include "base/pattern.h"
#include "base/text.h"
#include "play.h"
#include "surface.h"

enum { MOST_VIEWS = 16 };

static void add_functions(json_t *classes, const json_t *version, const json_t *suspects)
{
    FOR_EACH_ITEM (entry, json_object_get(version, "abi")) {
        const char *name = get_string(entry, json_object_get(entry, "name") ? "name" : "type");
        Class class = array_has_string(suspects, name) ? UNNAMED
                      : abi_only_reads(entry)          ? VIEW
                                                       : NAMED;
        if (abi_is_callable(entry)) surface_add_function(json_array_get(classes, class), entry);
    }
}

/* It is drawn as a function is. A contract that it is told of gets a prop, as a token does. */
static void add_constructor(json_t *functions, const json_t *abi)
{
    json_auto_t *constructor = json_pack("{ss}", "name", "constructor");
    FOR_EACH_ITEM (entry, abi) {
        json_auto_t *copy = has_string(entry, "type", "constructor") ? json_deep_copy(entry) : NULL;
        json_object_update(constructor, copy);
    }
    FOR_EACH_ITEM (input, json_object_get(constructor, "inputs"))
        if (g_str_has_prefix(get_string(input, "internalType"), "contract "))
            json_object_set_new(input, "name", json_string("token"));
    surface_add_function(functions, constructor);
}

/* Those of the original that take nothing, an address or a number: each as its index in two bytes,
 * and a letter for which. One that tells the owner comes first. */
static void add_views(json_t *given, const json_t *abi)
{
    static Pattern simple = { .source = "^\\w++\\((?:(address)|(uint256))?\\)\\z" };
    static Pattern owner = { .source = "(?i)^_?(?:get)?(?:owner|admin|governance|governor)\\(\\)" };
    json_auto_t *known = json_object();
    FOR_EACH_ITEM (entry, abi)
        if (abi_only_reads(entry)) surface_add_function(known, entry);
    json_t *views = child_of(given, "views", json_array);
    add_integer(given, "owners", 0);
    FOR_EACH_ITEM (item, json_object_get(given, "signatures")) {
        const char *signature = json_string_value(item);
        Match match;
        gboolean is_owner = pattern_test(&owner, signature);
        if (!json_object_get(known, signature) ||
            !pattern_find(&simple, signature, strlen(signature), 0, &match) ||
            (!is_owner && json_array_size(views) >= MOST_VIEWS))
            continue;
        int kind = match_has(&match, 1) ? 'a' : match_has(&match, 2) ? 'n' : '-';
        json_array_insert_new(views, is_owner ? 0 : json_array_size(views),
                              json_sprintf("0x%04zx%02x", item_index, kind));
        add_integer(given, "owners", is_owner);
    }
}

static json_t *given_of(const json_t *pair, int seed)
{
    const json_t *original = json_object_get(pair, "original"),
                 *patched = json_object_get(pair, "patched"),
                 *suspects = json_object_get(pair, "suspects");
    json_auto_t *classes = json_pack("[{}{}{}]");
    add_functions(classes, patched, suspects);
    add_functions(classes, original, suspects);
    add_constructor(json_array_get(classes, VIEW), json_object_get(original, "abi"));
    json_t *given =
        surface_of_classes(classes, json_object_get(pair, "units"), get_string(pair, "place"));
    json_object_update_new(
        given,
        json_pack("{ss+ ss+ sI si}", "original", "0x", get_string(original, "bytecode"), "patched",
                  "0x", get_string(patched, "bytecode"), "constructor",
                  (json_int_t)json_array_size(json_object_get(given, "shapes")) - 1, "seed", seed));
    add_views(given, json_object_get(original, "abi"));
    return given;
}

/* Each note is four lines: the role, the function's index, the outcome and the call. */
static json_t *tallies_of(const json_t *notes, const json_t *signatures, const json_t *old_abi)
{
    json_auto_t *tallies = json_object();
    json_auto_t *old = json_object();
    FOR_EACH_ITEM (entry, old_abi)
        if (abi_is_callable(entry)) surface_add_function(old, entry);
    add_constructor(old, old_abi);
    json_t *list = json_array();
    FOR_EACH_MEMBER (number, note, notes) {
        g_auto(GStrv) lines = g_strsplit(json_string_value(note), "\n", 4);
        if (g_strv_length(lines) < 4) continue;
        g_autofree char *key = g_strjoin(" ", lines[0], lines[1], lines[2], NULL),
                        *example = text_printable(lines[3]);
        json_t *tally = json_object_get(tallies, key);
        if (!tally) {
            const char *function =
                json_string_value(json_array_get(signatures, g_ascii_strtoull(lines[1], NULL, 10)));
            if (!function) continue;
            tally =
                json_pack("{ss ss sb ss ss}", "role", lines[0], "function", function, "isNew",
                          !json_object_get(old, function), "outcome", lines[2], "example", example);
            json_object_set(tallies, key, tally);
            json_array_append_new(list, tally);
        }
        add_integer(tally, "count", 1);
    }
    return list;
}

json_t *compare_versions(const Suite *suite, const json_t *pair, int seed)
{
    json_auto_t *given = given_of(pair, seed);
    g_autoptr(Job) job = play_comparison(suite, given);
    const json_t *event = json_array_get(job->events, 0);
    const json_t *result = json_array_get(json_object_get(event, "results"), 0);
    if (job->stopped || !has_string(result, "status", "Success"))
        return json_pack("{ss ss}", "status", "stopped", "reason",
                         job->stopped ? job->stopped : get_string(result, "reason"));
    json_t *tallies =
        tallies_of(json_object_get(event, "notes"), json_object_get(given, "signatures"),
                   json_object_get(json_object_get(pair, "original"), "abi"));
    return json_pack("{ss so}", "status", json_array_size(tallies) ? "compared" : "undeployed",
                     "tallies", tallies);
}
