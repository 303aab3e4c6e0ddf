#include "foundry-chain.h"

#include "foundry-build.h"
#include "guard.h"

enum { ALL_TRACES = 2, MAX_CALLS_SHOWN = 10, PLACEHOLDER_DIGITS = 40 };

static const char *part_of(const json_t *artifact, const char *table, const char *key)
{
    return get_string(json_object_get(artifact, table), key);
}

static json_t *find_artifact(const json_t *artifacts, const char *source, const char *name)
{
    FOR_EACH_ITEM (artifact, artifacts)
        if (g_str_equal(part_of(artifact, "id", "name"), name) &&
            (!source || g_str_equal(part_of(artifact, "id", "source"), source)))
            return artifact;
    return NULL;
}

static json_t *new_batch(const json_t *artifact, const json_t *settings, gboolean bails)
{
    json_t *own = settings ? json_deep_copy(settings) : json_object();
    json_object_set_new(own, "includeTraces", json_integer(ALL_TRACES));
    return json_pack("{sO so sb s{}}", "suite", json_object_get(artifact, "id"), "settings", own,
                     "bails", bails, "tests");
}

/* For a suite of Trap.sol, which is given these bytes in hex. */
static json_t *batch_given(const json_t *artifact, const json_t *settings, const char *hex)
{
    json_t *batch = new_batch(artifact, settings, FALSE);
    json_object_set_new(batch, "given", json_sprintf("%s%064zx", hex, strlen(hex) / 2));
    return batch;
}

static Job *submit(const Suite *suite, const json_t *artifacts, const json_t *batches)
{
    json_auto_t *request =
        json_pack("{sO sO sb}", "artifacts", artifacts, "batches", batches, "bail", suite->bail);
    g_autofree char *text = json_text(request);
    return job_run(WORKER_FOUNDRY, &suite->limits, text, suite->subject, OR_EXIT);
}

static void add_noted_selectors(json_t *selectors, const json_t *event)
{
    FOR_EACH_ITEM (note, json_object_get(event, "notes")) {
        const char *name = json_string_value(note);
        if (strlen(name) == strlen("0x12345678") && g_str_has_prefix(name, "0x") &&
            strspn(name + 2, "0123456789abcdef") == 8)
            json_object_set(selectors, name + 2, json_true());
    }
}

json_t *chain_cheatcodes_among(const Suite *suite, const json_t *selectors)
{
    json_t *found = json_object();
    if (json_object_size(selectors) == 0) return found;
    g_autoptr(GString) hex = g_string_new(NULL);
    FOR_EACH_MEMBER (selector, value, selectors) g_string_append(hex, selector);
    json_auto_t *trap = artifacts_of_trap(suite);
    const json_t *probe = find_artifact(trap, NULL, "Probe");
    json_auto_t *artifacts = json_pack("[O]", probe);
    json_auto_t *batches = json_pack("[o]", batch_given(probe, NULL, hex->str));
    g_autoptr(Job) job = submit(suite, artifacts, batches);
    const json_t *event = json_array_get(job->events, 0);
    /* What could not be asked about is taken for a cheatcode. */
    if (has_string(json_array_get(json_object_get(event, "results"), 0), "status", "Success"))
        add_noted_selectors(found, event);
    else
        json_object_update(found, (json_t *)selectors);
    return found;
}

static json_t *rehearsal_of(const json_t *test, const json_t *rehearsal)
{
    g_autofree char *name =
        g_strconcat(get_string(test, "source"), ":", get_string(test, "contract"), NULL);
    g_autoptr(GString) hex = g_string_new(NULL);
    for (const char *c = name; *c; c++) g_string_append_printf(hex, "%02x", (guchar)*c);
    return batch_given(rehearsal, json_object_get(test, "settings"), hex->str);
}

/* Quick tests come first, and each invariant alone: --bail and the limits then lose the least. */
static char *batch_key(const json_t *test)
{
    const char *signature = get_string(test, "signature");
    g_autofree char *settings = json_sha256(json_object_get(test, "settings"));
    /* EDR refuses these, and with them all that they are run with. */
    if (g_str_has_prefix(signature, "testFail")) return g_strdup("2testFail");
    if (!g_str_has_prefix(signature, "test")) return g_strconcat("2", signature, NULL);
    return g_strconcat(g_str_has_suffix(signature, "()") ? "0" : "1", settings, NULL);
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

/* Each suite's batches follow the rehearsal of its constructor. */
static json_t *plan_batches(const json_t *tests, const json_t *artifacts, const json_t *rehearsal)
{
    json_auto_t *suites = json_object();
    FOR_EACH_ITEM (test, tests) {
        const char *source = get_string(test, "source"), *contract = get_string(test, "contract");
        g_autofree char *name = g_strconcat(source, ":", contract, NULL), *key = batch_key(test);
        json_t *batches = child_of(suites, name, json_object);
        if (!json_object_size(batches))
            json_object_set_new(batches, "0", rehearsal_of(test, rehearsal));
        if (!json_object_get(batches, key))
            json_object_set_new(batches, key,
                                new_batch(find_artifact(artifacts, source, contract),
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
        array_has_string(json_object_get(event, "notes"), note))
        return json_pack("{ss}", "state", "pending");
    if (has_string(own, "status", "Skipped"))
        return json_pack("{ss ss}", "state", "failed", "error", "A revert posed as vm.skip.");
    if (has_string(own, "status", "Success"))
        return json_pack("{ss sI}", "state", "passed", "gas", get_integer(own, "gas"));
    return json_pack("{ss so}", "state", "failed", "error", error_of(own, signature));
}

/* Arguments follow the code, and any address may stand for a library's placeholder. */
static gboolean is_made_from(const char *code, const char *bytecode)
{
    gsize length = strlen(bytecode);
    if (!length || strlen(code) < length) return FALSE;
    for (gsize at = 0; at < length; at += bytecode[at] == '_' ? PLACEHOLDER_DIGITS : 1)
        if (bytecode[at] != '_' && bytecode[at] != code[at]) return FALSE;
    return TRUE;
}

static gboolean is_trusted(const Suite *suite, const json_t *artifacts, const char *code)
{
    FOR_EACH_ITEM (artifact, artifacts)
        if (!g_str_equal(part_of(artifact, "id", "source"), suite->project->place) &&
            is_made_from(code, part_of(artifact, "contract", "bytecode")))
            return TRUE;
    return FALSE;
}

static const char *offence_in(const Suite *suite, const json_t *artifacts, const json_t *events,
                              gboolean guarded)
{
    const char *cheated = "The reply called a cheatcode, which only tests may do.";
    json_auto_t *trapped = json_object();
    FOR_EACH_ITEM (event, events) {
        if (guarded) add_noted_selectors(trapped, event);
        FOR_EACH_ITEM (code, json_object_get(event, "callers"))
            if (!is_trusted(suite, artifacts, json_string_value(code))) return cheated;
    }
    if (json_object_get(trapped, HALT_SELECTOR))
        return "The reply's return, stop or selfdestruct would have ended a test early.";
    json_auto_t *cheatcodes = chain_cheatcodes_among(suite, trapped);
    return json_object_size(cheatcodes) ? cheated : NULL;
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

Job *chain_run(const Suite *suite, const json_t *artifacts, const json_t *tests, gboolean guarded)
{
    json_auto_t *distinct = json_array();
    FOR_EACH_ITEM (artifact, artifacts)
        if (*part_of(artifact, "contract", "bytecode") &&
            !find_artifact(distinct, part_of(artifact, "id", "source"),
                           part_of(artifact, "id", "name")))
            json_array_append(distinct, artifact);
    json_auto_t *trap = artifacts_of_trap(suite);
    json_t *rehearsal = find_artifact(trap, NULL, "Rehearsal");
    json_array_append(distinct, rehearsal);
    json_auto_t *batches = plan_batches(tests, distinct, rehearsal);
    const char *code = part_of(find_artifact(trap, NULL, "Trap"), "contract", "deployedBytecode");
    FOR_EACH_ITEM (batch, guarded ? batches : NULL)
        json_object_set_new(
            json_object_get(batch, "settings"), "localPredeploys",
            json_pack("[{s{ss} s{ss}}]", "address", "bytes", TRAP_ADDRESS, "code", "bytes", code));
    Job *job = submit(suite, distinct, batches);
    json_auto_t *events = job->events;
    const char *offence = offence_in(suite, artifacts, events, guarded);
    job->events = offence ? all_failed(tests, offence) : outcomes_of(batches, events);
    return job;
}
