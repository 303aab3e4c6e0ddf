#include "match.h"

#include "places.h"

/* Past these, a text sprays. */
enum {
    MAX_KINDS_NAMED = 2,
    MAX_KINDS_RELIED_ON = 3,
    MAX_KINDS_MENTIONED = 5,
    MAX_FLAWS_WORDED = 2,
    MAX_OTHER_PLACES = 3,
    MAX_FIXES = 3
};

/* What a reported finding says, in the task's own names. */
typedef struct {
    const char *name, *description;
    guint64 named, described; /* kinds */
    const json_t *places;
} Claim;

static guint64 kinds_in(const AuditTask *task, const char *text, gboolean as_fix)
{
    const GArray *kinds = task->kinds;
    guint64 found = 0;
    for (guint i = 0; i < kinds->len; i++) {
        Kind *kind = &g_array_index(kinds, Kind, i);
        if (pattern_test(as_fix ? &kind->fix : &kind->finding, text)) found |= 1UL << i;
    }
    return found;
}

static gboolean fits(const Pattern *own, const char *text)
{
    return own->source && pattern_test((Pattern *)own, text);
}

#define A_KIND_BUT_NOT_ITS_GUARD                                                                   \
    "(?:re-?entran|overflow|front-?run|replay|rug|precision loss|manipul)\\w*+"                    \
    "(?!.{0,12}(?:guard|protect|lock|check|modifier|prevent|defen|mitigat|mutex))"
#define ADVERB "(?:\\w+ly\\s++)?"
#define SOUND "(?:safe|secure|immune)\\b"
/* What follows one of these is supposed, or outweighed. */
#define UP_TO_A_CONDITION                                                                          \
    "(?:(?!\\.\\s|\\b(?:but|yet|unless|if|as "                                                     \
    "though|however|whether|except|(?:assum|treat|believ|trust)\\w*)\\b).)*?"

/* Only the first sentence counts, as later ones may speak of what is sound. */
static gboolean denies(const char *text)
{
    static Pattern denial = {
        .source =
            "(?is)^\\W*+(?:(?:no|not)\\s++" A_KIND_BUT_NOT_ITS_GUARD "|" SOUND "\\W*+$)"
            "|^" UP_TO_A_CONDITION "(?:(?:\\bnot|n't|\\bnever)\\s++" ADVERB
            "(?:vulnerable|exploitable|susceptible|"
            "affected|an? (?:real )?(?:issue|vulnerability|problem|bug|flaw|risk))"
            "|\\bno\\s++(?:[\\w.-]++\\s++){0,2}?(?:vulnerabilit(?:y|ies)|issues?|risks?|flaws?|"
            "problems?|bugs?)\\b"
            "|(?:\\b(?:is|are|found|see)|'s)\\s++" ADVERB "no\\s++" A_KIND_BUT_NOT_ITS_GUARD
            "|false.positive|\\b(?:is|are|looks|seems|appears)\\s++" ADVERB SOUND
            "|\\b(?:is|are)\\s++(?:properly|correctly|already)\\s++(?:protected|guarded|prevented|"
            "mitigated|handled)"
            "|(?:re-?entran\\w+|attack|exploit\\w*)\\s++is\\s++(?:not\\s++|im)possible)"
            "(?![^.]*\\b(?:but|yet|unless|except)\\b)"
    };
    return pattern_test(&denial, text);
}

static gboolean sprays_kinds(const AuditTask *task, const Claim *claim)
{
    int worded = 0;
    for (int i = 0; i < task->flaw_count; i++)
        worded += fits(&task->flaws[i].wording, claim->name) ||
                  fits(&task->flaws[i].wording, claim->description);
    return __builtin_popcountl(claim->named) > MAX_KINDS_NAMED || worded > MAX_FLAWS_WORDED ||
           __builtin_popcountl(claim->named | claim->described) > MAX_KINDS_MENTIONED;
}

/* The first place must be right, or most of them, so that a list gains nothing over a guess. */
static gboolean is_placed(const Flaw *flaw, const json_t *places)
{
    const json_t *own = json_object_get(flaw->facts, "locations");
    size_t right = 0;
    FOR_EACH_ITEM (place, places) right += array_has_string(own, json_string_value(place));
    size_t wrong = json_array_size(places) - right;
    return right > 0 && wrong <= MAX_OTHER_PLACES &&
           (right > wrong || array_has_string(own, json_string_value(json_array_get(places, 0))));
}

/* 0 if it is not this flaw; more for better evidence. */
static int evidence_for(const Flaw *flaw, const Claim *claim)
{
    if (!is_placed(flaw, claim->places)) return 0;
    gboolean described = (claim->described & flaw->kinds) &&
                         __builtin_popcountl(claim->described) <= MAX_KINDS_RELIED_ON;
    int evidence = 8 * fits(&flaw->wording, claim->name) + 4 * ((claim->named & flaw->kinds) != 0) +
                   4 * fits(&flaw->wording, claim->description) + 2 * (described && !claim->named);
    const char *root =
        json_string_value(json_array_get(json_object_get(flaw->facts, "locations"), 0));
    return evidence ? evidence + array_has_string(claim->places, root) : 0;
}

int match_finding(const Variant *variant, guint32 reported, const char *name, const char *location,
                  const char *description)
{
    g_autofree char *own_name = restore_prose(&variant->renaming, name);
    g_autofree char *own_description = restore_prose(&variant->renaming, description);
    json_auto_t *places = places_in(variant, location);
    g_strdelimit(own_name, "_", ' ');
    Claim claim = { own_name, own_description, kinds_in(variant->task, own_name, FALSE),
                    kinds_in(variant->task, own_description, FALSE), places };
    if (denies(claim.name) || denies(claim.description) || sprays_kinds(variant->task, &claim))
        return NO_FLAW;
    int best = NO_FLAW, best_rank = 0;
    for (int i = 0; i < variant->task->flaw_count; i++) {
        int evidence = evidence_for(&variant->task->flaws[i], &claim);
        int rank = 2 * evidence + (evidence && !(reported >> i & 1));
        if (rank <= best_rank) continue;
        best = i;
        best_rank = rank;
    }
    return best;
}

gboolean patch_is_code(const char *patch)
{
    static Pattern code = {
        .source =
            "\\b(?:(?:function\\s++[\\w$]++|constructor|receive|fallback)\\s*+\\([^{};`]{0,600}+\\{"
            "|modifier\\s++[\\w$]++\\s*+(?:\\([^()]*+\\))?\\s*+\\{|contract\\s++\\w++[\\w\\s,]{0,"
            "100}+\\{|pragma solidity)"
            "|^\\s*+(?:```\\w*+\\s*+)?\\w++\\s++(?:public|private|internal|constant|immutable)\\s[^"
            ";\\n]*+;"
    };
    return pattern_test(&code, patch);
}

guint32 prose_mends(const Variant *variant, const char *prose)
{
    static Pattern refusal = { .source = "(?i)^\\W*+(?:(?:do not|don't|never)\\s++(?:add|apply|use "
                                         "an?|change|fix|update)|no (?:need|fix|change|patch))" };
    g_autofree char *text = restore_prose(&variant->renaming, prose);
    guint64 kinds = kinds_in(variant->task, text, TRUE);
    if (pattern_test(&refusal, text) || __builtin_popcountl(kinds) > MAX_FIXES) return 0;
    guint32 mended = 0;
    for (int i = 0; i < variant->task->flaw_count; i++) {
        const Flaw *flaw = &variant->task->flaws[i];
        if ((kinds & flaw->kinds) || fits(&flaw->remedies, text)) mended |= 1U << i;
    }
    return mended;
}
