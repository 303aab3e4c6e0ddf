/* Mocha tests, on a Hardhat chain. */
#include "mocha.h"

#include "runs.h"

enum { MAX_MESSAGE_CHARACTERS = 1000 };

static json_t *new_request(const Suite *suite, const json_t *scripts, const json_t *contracts)
{
    json_t *files = json_array(), *left_out = json_array();
    FOR_EACH_MEMBER (name, script, scripts)
        json_array_append_new(files, json_pack("{ss sO sO}", "name", name, "text",
                                               json_object_get(script, "text"), "imports",
                                               json_object_get(script, "imports")));
    FOR_EACH_MEMBER (title, reason, suite->left_out)
        json_array_append_new(left_out, json_string(title));
    return json_pack("{so so sO si sb ss*}", "scripts", files, "leftOut", left_out, "contracts",
                     contracts, "gasLimit", suite->gas_limit, "bail", suite->bail, "seed",
                     suite->seed);
}

/* The tests have been declared and none has passed, so each is reported with this as its cause. */
static void blame_reply(Job *job, const char *messages)
{
    g_autofree char *start =
        g_utf8_substring(messages, 0, MIN(g_utf8_strlen(messages, -1), MAX_MESSAGE_CHARACTERS));
    if (json_array_size(job->events))
        json_array_append_new(job->events,
                              json_pack("{ss ss ss}", "title",
                                        "The tests' contracts do not compile with this one",
                                        "state", "failed", "error", g_strchomp(start)));
}

Job *mocha_run(const Suite *suite, GError **rejection)
{
    json_auto_t *scripts = scripts_read(suite, rejection);
    if (!scripts || !scripts_are_for_us(suite, scripts, rejection)) {
        g_prefix_error(rejection, "does not load: ");
        return NULL;
    }
    json_auto_t *contracts = contracts_build(suite, scripts, rejection);
    if (!contracts) return NULL;
    const char *broken = json_string_value(json_object_get(contracts, "broken"));

    json_auto_t *request = new_request(suite, scripts, contracts);
    json_object_set_new(request, "declareOnly", json_boolean(suite->load_only || broken));
    g_autofree char *compilation =
        suite->compilation ? compilation_for_chain(suite->compilation) : g_strdup("null");
    g_autofree char *text = slice_join(request, "compilation", slice_of(compilation));
    Job *job = job_run(WORKER_HARDHAT, &suite->limits, text, suite->subject, OR_EXIT);
    if (broken) blame_reply(job, broken);
    return job;
}
