#include "foundry-batches.h"

#include "../lib/chain.h"
#include "../lib/foundry-build.h"

enum { MAX_CALLS_SHOWN = 10 };

static json_t *rehearsal_of(const json_t *test, const json_t *rehearsal)
{
    g_autofree char *name =
        g_strconcat(get_string(test, "source"), ":", get_string(test, "contract"), NULL);
    return batch_given_text(rehearsal, json_object_get(test, "settings"), name);
}

/* Quick tests come first, and each invariant alone: --bail and the limits then lose the least.
 * Tests of one wave run together. */
static char *batch_key(const json_t *test, guint wave)
{
    const char *signature = get_string(test, "signature");
    g_autofree char *settings = json_sha256(json_object_get(test, "settings"));
    /* EDR refuses these, and with them all that they are run with. */
    if (g_str_has_prefix(signature, "testFail")) return g_strdup("2testFail");
    if (!g_str_has_prefix(signature, "test")) return g_strconcat("2", signature, NULL);
    return g_strdup_printf("%d%s %u", !g_str_has_suffix(signature, "()"), settings, wave);
}

static void set_pattern(json_t *batch)
{
    g_autoptr(GString) pattern = g_string_new(NULL);
    const json_t *tests = json_object_get(batch, "tests");
    FOR_EACH_MEMBER (signature, number, tests) {
        g_autofree char *escaped = g_regex_escape_string(signature, -1);
        g_string_append_printf(pattern, "%s^%s$", pattern->len ? "|" : "", escaped);
    }
    json_object_set_new(json_object_get(batch, "settings"), "testPattern",
                        json_string(pattern->str));
}

/* Each suite's batches follow the rehearsal of its constructor. To bail early, the waves double in
 * size. */
static json_t *plan_batches(const json_t *tests, const json_t *artifacts, const json_t *rehearsal,
                            gboolean bail)
{
    json_auto_t *suites = json_object();
    FOR_EACH_ITEM (test, tests) {
        const char *source = get_string(test, "source"), *contract = get_string(test, "contract");
        g_autofree char *name = g_strconcat(source, ":", contract, NULL),
                        *key = batch_key(test, bail ? g_bit_storage(test_index / 2 + 1) : 0);
        json_t *batches = child_of(suites, name, json_object);
        if (!json_object_size(batches))
            json_object_set_new(batches, "0", rehearsal_of(test, rehearsal));
        if (!json_object_get(batches, key))
            json_object_set_new(batches, key,
                                batch_new(artifact_find(artifacts, source, contract),
                                          json_object_get(test, "settings"), TRUE));
        json_object_set_new(json_object_get(json_object_get(batches, key), "tests"),
                            get_string(test, "signature"), json_integer((json_int_t)test_index));
    }
    json_t *all = json_array();
    FOR_EACH_MEMBER (name, batches, suites)
        for (const char *rank = "012"; *rank; rank++)
            FOR_EACH_MEMBER (key, batch, batches)
                if (*key == *rank) json_array_append(all, batch);
    FOR_EACH_ITEM (batch, all)
        if (get_boolean(batch, "bails")) set_pattern(batch);
    return all;
}

static json_t *error_of(const json_t *result, const char *signature)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!has_string(result, "name", signature))
        g_string_append_printf(text, "%s failed: ", get_string(result, "name"));
    g_string_append(text, *get_string(result, "reason") ? get_string(result, "reason")
                                                        : "an assertion failed");
    FOR_EACH_ITEM (call, json_object_get(result, "calls")) {
        const char *name = get_string(call, "signature");
        if (call_index < MAX_CALLS_SHOWN)
            g_string_append_printf(text, "%s%.*s(%s)", call_index ? ", " : "; counterexample: ",
                                   (int)strcspn(name, "("), name, get_string(call, "args"));
        if (call_index == MAX_CALLS_SHOWN) g_string_append(text, ", ...");
    }
    return json_string(text->str);
}

/* A suite that is not set up has one result, which stands for all its tests. */
static json_t *outcome_of(const json_t *event, const char *signature)
{
    const json_t *results = json_object_get(event, "results"), *own = NULL;
    FOR_EACH_ITEM (result, results)
        if (has_string(result, "name", signature) ||
            (!own && !has_string(result, "status", "Success")))
            own = result;
    if (!own) return json_pack("{ss ss}", "state", "failed", "error", "EDR did not run it.");
    g_autofree char *note = g_strconcat("skipped ", get_string(own, "selector"), NULL);
    if (has_string(own, "status", "Skipped") &&
        json_object_get(json_object_get(event, "notes"), note))
        return json_pack("{ss}", "state", "pending");
    if (has_string(own, "status", "Skipped"))
        return json_pack("{ss ss}", "state", "failed", "error", "A revert posed as vm.skip.");
    if (has_string(own, "status", "Success"))
        return json_pack("{ss sI}", "state", "passed", "gas", get_integer(own, "gas"));
    return json_pack("{ss so}", "state", "failed", "error", error_of(own, signature));
}

static json_t *outcomes_of(const json_t *batches, const json_t *events)
{
    json_t *outcomes = json_array();
    FOR_EACH_ITEM (event, events) {
        const json_t *tests = json_object_get(json_array_get(batches, event_index), "tests");
        FOR_EACH_MEMBER (signature, number, tests) {
            json_t *outcome = outcome_of(event, signature);
            json_object_set(outcome, "test", number);
            json_array_append_new(outcomes, outcome);
        }
    }
    return outcomes;
}

json_t *all_failed(const json_t *tests, const char *reason)
{
    json_t *outcomes = json_array();
    FOR_EACH_ITEM (test, tests)
        json_array_append_new(outcomes, json_pack("{sI ss ss}", "test", (json_int_t)test_index,
                                                  "state", "failed", "error", reason));
    return outcomes;
}

Job *batches_run(const Suite *suite, const json_t *artifacts, const json_t *tests, gboolean guarded)
{
    json_auto_t *distinct = artifacts_deployable(artifacts);
    json_auto_t *trap = artifacts_of_trap(suite, OR_EXIT);
    json_t *rehearsal = artifact_find(trap, NULL, "Rehearsal");
    json_array_append(distinct, rehearsal);
    json_auto_t *batches = plan_batches(tests, distinct, rehearsal, suite->bail);
    FOR_EACH_ITEM (batch, guarded ? batches : NULL) batch_add_trap(batch, trap);
    Job *job = chain_submit(suite, distinct, batches, OR_EXIT);
    json_auto_t *events = job->events;
    const char *offence = chain_offence(suite, artifacts, events, guarded, OR_EXIT);
    job->events = offence ? all_failed(tests, offence) : outcomes_of(batches, events);
    return job;
}
