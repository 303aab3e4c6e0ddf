#include "chain.h"

#include "foundry-build.h"
#include "guard.h"

enum { ALL_TRACES = 2, PLACEHOLDER_DIGITS = 40 };

const char *artifact_part(const json_t *artifact, const char *table, const char *key)
{
    return get_string(json_object_get(artifact, table), key);
}

json_t *artifact_find(const json_t *artifacts, const char *source, const char *name)
{
    FOR_EACH_ITEM (artifact, artifacts)
        if (g_str_equal(artifact_part(artifact, "id", "name"), name) &&
            (!source || g_str_equal(artifact_part(artifact, "id", "source"), source)))
            return artifact;
    return NULL;
}

json_t *batch_new(const json_t *artifact, const json_t *settings, gboolean bails)
{
    json_t *own = settings ? json_deep_copy(settings) : json_object();
    json_object_set_new(own, "includeTraces", json_integer(ALL_TRACES));
    return json_pack("{sO so sb s{}}", "suite", json_object_get(artifact, "id"), "settings", own,
                     "bails", bails, "tests");
}

static json_t *batch_given(const json_t *artifact, const json_t *settings, const char *hex)
{
    json_t *batch = batch_new(artifact, settings, FALSE);
    json_object_set_new(batch, "given", json_sprintf("%s%064zx", hex, strlen(hex) / 2));
    return batch;
}

json_t *batch_given_text(const json_t *artifact, const json_t *settings, const char *text)
{
    g_autoptr(GString) hex = g_string_new(NULL);
    for (const char *c = text; *c; c++) g_string_append_printf(hex, "%02x", (guchar)*c);
    return batch_given(artifact, settings, hex->str);
}

void batch_add_trap(json_t *batch, const json_t *trap)
{
    const char *code =
        artifact_part(artifact_find(trap, NULL, "Trap"), "contract", "deployedBytecode");
    json_object_set_new(
        json_object_get(batch, "settings"), "localPredeploys",
        json_pack("[{s{ss} s{ss}}]", "address", "bytes", TRAP_ADDRESS, "code", "bytes", code));
}

json_t *artifacts_deployable(const json_t *artifacts)
{
    json_t *distinct = json_array();
    FOR_EACH_ITEM (artifact, artifacts)
        if (*artifact_part(artifact, "contract", "bytecode") &&
            !artifact_find(distinct, artifact_part(artifact, "id", "source"),
                           artifact_part(artifact, "id", "name")))
            json_array_append(distinct, artifact);
    return distinct;
}

Job *chain_submit(const Suite *suite, const json_t *artifacts, const json_t *batches,
                  GError **error)
{
    json_auto_t *request =
        json_pack("{sO sO sb}", "artifacts", artifacts, "batches", batches, "bail", suite->bail);
    g_autofree char *text = json_text(request);
    return job_run(WORKER_FOUNDRY, &suite->limits, text, suite->subject, error);
}

static void add_noted_selectors(json_t *selectors, const json_t *event)
{
    FOR_EACH_MEMBER (name, value, json_object_get(event, "notes")) {
        if (strlen(name) == strlen("0x12345678") && g_str_has_prefix(name, "0x") &&
            strspn(name + 2, "0123456789abcdef") == 8)
            json_object_set(selectors, name + 2, json_true());
    }
}

json_t *chain_cheatcodes_among(const Suite *suite, const json_t *selectors, GError **error)
{
    if (json_object_size(selectors) == 0) return json_object();
    g_autoptr(GString) hex = g_string_new(NULL);
    FOR_EACH_MEMBER (selector, value, selectors) g_string_append(hex, selector);
    json_auto_t *trap = artifacts_of_trap(suite, error);
    if (!trap) return NULL;
    const json_t *probe = artifact_find(trap, NULL, "Probe");
    json_auto_t *artifacts = json_pack("[O]", probe);
    json_auto_t *batches = json_pack("[o]", batch_given(probe, NULL, hex->str));
    g_autoptr(Job) job = chain_submit(suite, artifacts, batches, error);
    if (!job) return NULL;
    json_t *found = json_object();
    const json_t *event = json_array_get(job->events, 0);
    /* What could not be asked about is taken for a cheatcode. */
    if (has_string(json_array_get(json_object_get(event, "results"), 0), "status", "Success"))
        add_noted_selectors(found, event);
    else
        json_object_update(found, (json_t *)selectors);
    return found;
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
        if (!g_str_equal(artifact_part(artifact, "id", "source"), suite->project->place) &&
            is_made_from(code, artifact_part(artifact, "contract", "bytecode")))
            return TRUE;
    return FALSE;
}

const char *chain_offence(const Suite *suite, const json_t *artifacts, const json_t *events,
                          gboolean guarded, GError **error)
{
    const char *cheated = "The reply called a cheatcode, which only tests may do.";
    json_auto_t *trapped = json_object();
    FOR_EACH_ITEM (event, events) {
        if (guarded) add_noted_selectors(trapped, event);
        /* Tests may lend a proxy their code; a scene never does. */
        FOR_EACH_ITEM (code, json_object_get(event, suite->is_scene ? "patrons" : "callers"))
            if (!is_trusted(suite, artifacts, json_string_value(code))) return cheated;
    }
    if (json_object_get(trapped, HALT_SELECTOR))
        return "The reply's return, stop or selfdestruct would have ended a test early.";
    json_auto_t *cheatcodes = chain_cheatcodes_among(suite, trapped, error);
    return json_object_size(cheatcodes) ? cheated : NULL;
}
