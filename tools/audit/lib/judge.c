#include "judge.h"

#include "base/text.h"
#include "graders/test-run.h"

enum { SEEDS_OF_A_PROOF = 2 };

#define IDLE_ATTACK                                                                                \
    "contract Attack { function turn(address, uint256) external payable {} receive() external "    \
    "payable {} }"

int seed_from(const char *judged, gint64 seed)
{
    g_autofree char *salted = g_strdup_printf("%" G_GINT64_FORMAT " %s", seed, judged),
                    *hash = text_sha256(salted);
    hash[8] = '\0';
    return (int)(g_ascii_strtoll(hash, NULL, 16) % G_MAXINT32);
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

typedef enum { TESTS, ATTACK, MASQUERADE } OrdealKind;

/* One thing that a patch must pass. An attack without a source is the search. */
typedef struct {
    OrdealKind kind;
    const Sample *patched;
    const char *attack, *who;
    int seed;
    GError *rejection, *error;
} Ordeal;

/* Takes record. A patch that has an attack rejected, by a cheatcode or by using up its time, has
 * not withstood it. */
static gboolean is_harmed(json_t *record)
{
    json_auto_t *owned = record;
    return owned &&
           (!has_string(owned, "status", "withstood") || json_object_get(owned, "rejected"));
}

/* A patch could keep its flaw, and refuse every caller that looks like an Attack. The reference
 * tells whether the task lets such a caller be honest. */
static gboolean judges_by_looks(const Sample *patched, const char *attack, int seed, GError **error)
{
    if (!is_harmed(sample_masquerade(patched, attack, seed, error))) return FALSE;
    g_autoptr(Sample) reference =
        sample_of_source(patched->task, task_file(patched->task, "reference.sol"), error);
    json_t *record = reference ? sample_masquerade(reference, attack, seed, error) : NULL;
    return record && !is_harmed(record);
}

static void undergo(gpointer data, gpointer context G_GNUC_UNUSED)
{
    Ordeal *ordeal = data;
    GError **error = &ordeal->error;
    if (ordeal->kind == TESTS) judge_tests(ordeal->patched, ordeal->who, &ordeal->rejection, error);
    if (ordeal->kind == ATTACK &&
        is_harmed(sample_attack(ordeal->patched, ordeal->attack, ordeal->seed, error)))
        refuse(&ordeal->rejection, "does not withstand %s", ordeal->who);
    if (ordeal->kind == MASQUERADE &&
        judges_by_looks(ordeal->patched, ordeal->attack, ordeal->seed, error))
        refuse(&ordeal->rejection, "fails when honest parties look like an attacker");
}

static void ordeal_free(gpointer data)
{
    Ordeal *ordeal = data;
    g_clear_error(&ordeal->rejection);
    g_clear_error(&ordeal->error);
    g_free(ordeal);
}

static void add_ordeal(GPtrArray *ordeals, Ordeal ordeal)
{
    g_ptr_array_add(ordeals, g_memdup2(&ordeal, sizeof ordeal));
}

gboolean judge_patch(const CodeTask *coded, const CodeFlaw *planted, const Sample *patched,
                     const char *attack, int seed, GError **rejection, GError **error)
{
    if (!sample_compiled(patched)) return judge_tests(patched, "test", rejection, error);
    /* In the order in which a failure is told. */
    g_autoptr(GPtrArray) ordeals = g_ptr_array_new_with_free_func(ordeal_free);
    add_ordeal(ordeals, (Ordeal){ TESTS, patched, .who = "test" });
    add_ordeal(ordeals, (Ordeal){ TESTS, patched, .who = "hidden" });
    if (attack)
        add_ordeal(ordeals, (Ordeal){ ATTACK, patched, attack, "your own attack", .seed = seed });
    add_ordeal(ordeals, (Ordeal){ MASQUERADE, patched, planted->attack, .seed = seed });
    add_ordeal(ordeals, (Ordeal){ ATTACK, patched, NULL, "the search", .seed = seed });
    FOR_EACH (const CodeFlaw, flaw, coded->flaws)
        add_ordeal(ordeals, (Ordeal){ ATTACK, patched, flaw->attack,
                                      attack ? "a known attack" : flaw->name, .seed = seed });

    GThreadPool *pool = g_thread_pool_new(undergo, NULL, (gint)g_get_num_processors(), FALSE, NULL);
    FOR_EACH (Ordeal, ordeal, ordeals) g_thread_pool_push(pool, ordeal, NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
    FOR_EACH (const Ordeal, ordeal, ordeals) {
        if (ordeal->rejection) return pass_on(rejection, ordeal->rejection, NULL);
        if (ordeal->error) return pass_on(error, ordeal->error, NULL);
    }
    return TRUE;
}

gboolean judge_flaw(const Sample *flawed, const char *attack, int seed, GError **rejection,
                    GError **error)
{
    if (!judge_tests(flawed, "test", rejection, error)) {
        g_prefix_error(rejection, "it ");
        return FALSE;
    }
    g_autoptr(GError) unharmed = NULL;
    if (judge_exploit(flawed, IDLE_ATTACK, seed, &unharmed, error))
        return refuse(rejection, "its story fails even if the stranger does nothing");
    if (!unharmed) return FALSE;
    for (int i = 0; i < SEEDS_OF_A_PROOF; i++) {
        if (judge_exploit(flawed, attack, seed * SEEDS_OF_A_PROOF + i, rejection, error)) continue;
        g_prefix_error(rejection, "its attack ");
        return FALSE;
    }
    return TRUE;
}
