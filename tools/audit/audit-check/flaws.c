#include "../lib/disguise.h"
#include "../lib/judge.h"
#include "checks.h"

enum { SEEDS_THAT_MUST_MISS = 3 };

typedef struct {
    int beyond_search, beyond_slither, beyond_hidden_tests;
} Counts;

/* High and Medium findings, counted by detector. */
static json_t *findings_of(const Sample *sample)
{
    json_auto_t *analysis = sample_analyse(sample, OR_EXIT);
    json_t *counts = json_object();
    if (!has_string(analysis, "status", "analysed"))
        complain(sample->task->name, "Slither cannot analyse a contract");
    FOR_EACH_ITEM (finding, json_object_get(analysis, "findings"))
        if (has_string(finding, "impact", "High") || has_string(finding, "impact", "Medium"))
            add_integer(counts, get_string(finding, "check"), 1);
    return counts;
}

static gboolean slither_tells(const Sample *flawed, const json_t *of_base)
{
    json_auto_t *found = findings_of(flawed);
    FOR_EACH_MEMBER (check, count, found)
        if (json_integer_value(count) > get_integer(of_base, check)) return TRUE;
    return FALSE;
}

static gboolean search_finds(const Sample *flawed)
{
    for (int seed = 1; seed <= SEEDS_THAT_MUST_MISS; seed++) {
        json_auto_t *record = sample_attack(flawed, NULL, seed, OR_EXIT);
        if (has_string(record, "status", "harmed")) return TRUE;
    }
    return FALSE;
}

/* A right answer must earn a patch's reward, also as an agent is shown it. Returns Slither's
 * findings on it. */
static json_t *check_right_answer(const CodeTask *coded, const CodeFlaw *flaw, int seeds)
{
    const char *source = flaw->base;
    g_autoptr(Sample) plain = sample_of_source(coded->task, source, OR_EXIT);
    for (int seed = 0; seed <= seeds; seed++) {
        g_autoptr(Sample) shown = seed ? disguised(coded->task, source, seed, OR_EXIT) : NULL;
        g_autoptr(GError) rejection = NULL;
        if (judge_patch(coded, flaw, shown ? shown : plain, NULL, seed, &rejection, OR_EXIT))
            continue;
        complain(flaw->base_name, "with seed %d, it %s", seed, rejection->message);
        break;
    }
    return findings_of(plain);
}

static void check_flaw(const CodeTask *coded, const CodeFlaw *flaw, const json_t *base_findings,
                       int seeds, Counts *counts)
{
    g_autofree char *source = flawed_source(flaw, OR_EXIT);
    for (int seed = 0; seed <= seeds; seed++) {
        g_autoptr(Sample) flawed = seed ? disguised(coded->task, source, seed, OR_EXIT)
                                        : sample_of_source(coded->task, source, OR_EXIT);
        g_autoptr(GError) rejection = NULL;
        if (!judge_flaw(flawed, flaw->attack, seed, &rejection, OR_EXIT)) {
            complain(flaw->name, "with seed %d, %s", seed, rejection->message);
            return;
        }
        if (seed) continue;
        counts->beyond_hidden_tests += judge_tests(flawed, "hidden", NULL, OR_EXIT);
        counts->beyond_search += !search_finds(flawed);
        counts->beyond_slither += !slither_tells(flawed, base_findings);
    }
}

char *check_flaws(const CodeTask *coded, int seeds)
{
    json_auto_t *findings = json_object();
    Counts counts = { 0 };
    FOR_EACH (const CodeFlaw, flaw, coded->flaws) {
        if (!json_object_get(findings, flaw->base_name))
            json_object_set_new(findings, flaw->base_name, check_right_answer(coded, flaw, seeds));
        check_flaw(coded, flaw, json_object_get(findings, flaw->base_name), seeds, &counts);
    }
    return g_strdup_printf("%u flaws in %s, %d beyond the search, %d beyond Slither, %d beyond the "
                           "hidden tests, %d variants",
                           coded->flaws->len, coded->split, counts.beyond_search,
                           counts.beyond_slither, counts.beyond_hidden_tests, seeds);
}
