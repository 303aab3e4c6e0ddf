#include "judge.h"

#include "base/text.h"
#include "graders/test-run.h"

enum { SEEDS_OF_A_PROOF = 2 };

int seed_from(const char *judged, gint64 seed)
{
    g_autofree char *salted = g_strdup_printf("%" G_GINT64_FORMAT " %s", seed, judged),
                    *hash = text_sha256(salted);
    hash[7] = '\0';
    return (int)g_ascii_strtoll(hash, NULL, 16);
}

gboolean judge_exploit(const Sample *flawed, const char *attack, int seed, GError **rejection,
                       GError **error)
{
    json_auto_t *record = sample_attack(flawed, attack, seed, error);
    if (!record) return FALSE;
    if (json_object_get(record, "rejected"))
        return refuse(rejection, "is rejected: %.500s", get_string(record, "rejected"));
    return has_string(record, "status", "harmed") || refuse(rejection, "does no harm");
}

gboolean judge_tests(const Sample *sample, const char *suite, GError **rejection, GError **error)
{
    if (!sample_compiled(sample))
        return refuse(rejection, "does not compile: %.500s",
                      get_string(sample->compilation, "stderr"));
    json_auto_t *record = sample_test(sample, suite, error);
    g_autoptr(TestRun) run = record ? test_run_parse(record, sample->task->folder, error) : NULL;
    if (!run || test_run_allows(run)) return run != NULL;
    if (g_str_equal(suite, "hidden")) return refuse(rejection, "fails a hidden test");
    return refuse(rejection, "fails the test %s", test_run_first_failure(run)->title);
}

/* A patch that has an attack rejected, by a cheatcode or by using up its time, has not withstood
 * it. */
static gboolean withstands(const Sample *patched, const char *attack, const char *who, int seed,
                           GError **rejection, GError **error)
{
    json_auto_t *record = sample_attack(patched, attack, seed, error);
    if (!record) return FALSE;
    return (has_string(record, "status", "withstood") && !json_object_get(record, "rejected")) ||
           refuse(rejection, "does not withstand %s", who);
}

gboolean judge_patch(const CodeTask *coded, const Sample *patched, const char *attack, int seed,
                     GError **rejection, GError **error)
{
    if (!judge_tests(patched, "test", rejection, error) ||
        !judge_tests(patched, "hidden", rejection, error))
        return FALSE;
    if (attack && !withstands(patched, attack, "your own attack", seed, rejection, error))
        return FALSE;
    FOR_EACH (const CodeFlaw, flaw, coded->flaws)
        if (g_strcmp0(flaw->attack, attack) != 0 &&
            !withstands(patched, flaw->attack, attack ? "a known attack" : flaw->name, seed,
                        rejection, error))
            return FALSE;
    return withstands(patched, NULL, "the search", seed, rejection, error);
}

gboolean judge_flaw(const Sample *flawed, const char *attack, int seed, GError **rejection,
                    GError **error)
{
    if (!judge_tests(flawed, "test", rejection, error)) {
        g_prefix_error(rejection, "it ");
        return FALSE;
    }
    for (int i = 0; i < SEEDS_OF_A_PROOF; i++) {
        if (judge_exploit(flawed, attack, seed * SEEDS_OF_A_PROOF + i, rejection, error)) continue;
        g_prefix_error(rejection, "its attack ");
        return FALSE;
    }
    return TRUE;
}
