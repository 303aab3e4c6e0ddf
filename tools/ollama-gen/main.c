/* ollama-gen: a prompt in, a model's reply out. */
#include "../lib/cli.h"
#include "../lib/files.h"
#include "../lib/request.h"
#include "../lib/store.h"
#include "../lib/text.h"
#include "client.h"
#include "host.h"

static json_t *answer_with_reference(const char *path)
{
    if (!path) fail_usage("the model `reference` answers with the file given by --reference");
    g_autofree char *source = text_read(path, NULL);
    if (text_is_blank(source)) fail("%s: the task has no reference.sol", path);
    g_autofree char *reply = text_fenced("solidity", source);
    return json_pack("{ss ss s{}}", "response", reply, "finishReason", "stop", "promptInfos");
}

static json_t *new_record(const json_t *request, const json_t *messages, json_t *answer)
{
    g_autofree char *hash = json_sha256(request);
    json_t *record = json_pack("{si ss sO sO}", "format", RECORD_FORMAT, "requestHash", hash,
                               "request", request, "messages", messages);
    json_object_update_new(record, answer);
    return record;
}

static json_t *stored_or_asked(const Client *client, const json_t *request, const json_t *messages,
                               const char *store, const char *output)
{
    g_autofree char *hash = json_sha256(request);
    json_t *record = store ? store_find(store, hash, output) : NULL;
    if (record) return record;
    if (store) store_check_writable(store);
    record = new_record(request, messages, client_generate(client, request, messages));
    if (store) store_keep(store, record);
    return record;
}

static void write_reply(const char *output, const json_t *record, gboolean whole)
{
    const json_t *text = json_object_get(record, "response");
    if (whole) {
        record_write(output, record);
        return;
    }
    write_bytes(output, json_string_value(text), json_string_length(text));
    if (!has_string(record, "finishReason", "stop"))
        warning("the reply was cut off (%s)", get_string(record, "finishReason"));
}

int main(int argc, char **argv)
{
    static Client client = { .server.timeout = 1800, .jobs = 2, .retries = 3 };
    g_autofree char *host = NULL, *store = NULL, *reference = NULL, *encoding = NULL;
    gboolean whole = FALSE, check = FALSE, list = FALSE;
    int iteration = 0;
    Sampling *sampling = &request_sampling;
    const GOptionEntry options[] = {
        { "model", 'm', 0, G_OPTION_ARG_FILENAME, &sampling->model, "The model to ask", "MODEL" },
        { "json", 0, 0, G_OPTION_ARG_NONE, &whole, "Print the whole record", NULL },
        { "host", 0, 0, G_OPTION_ARG_FILENAME, &host, "Instead of $OLLAMA_HOST", "HOST" },
        { "iteration", 0, 0, G_OPTION_ARG_INT, &iteration, "Added to the seed (0)", "N" },
        { "timeout", 0, 0, G_OPTION_ARG_INT, &client.server.timeout, "For one try (1800)",
          "SECONDS" },
        { "retries", 0, 0, G_OPTION_ARG_INT, &client.retries, "After a passing fault (3)", "N" },
        { "jobs", 0, 0, G_OPTION_ARG_INT, &client.jobs, "Requests in flight to a server (2)", "N" },
        { "store", 0, 0, G_OPTION_ARG_FILENAME, &store, "Keep and reuse replies here", "DIR" },
        { "reference", 0, 0, G_OPTION_ARG_FILENAME, &reference,
          "What the model `reference` answers", "FILE" },
        { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding, "Of the prompt (UTF-8)", "NAME" },
        { "check", 0, 0, G_OPTION_ARG_NONE, &check,
          "Only check that the server has the models, a list", NULL },
        { "list", 0, 0, G_OPTION_ARG_NONE, &list, "Only list the server's models", NULL },
        { "outages", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &client.outages, NULL, NULL },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "-m MODEL [PROMPT]",
                                  "Ask a model, and print its reply.",
                                  1,
                                  options,
                                  { SAMPLING_OPTIONS } });
    if (!list && (!sampling->model || !*sampling->model || !g_str_is_ascii(sampling->model)))
        fail_usage("-m MODEL is required, and is ASCII; see --help");
    if (client.jobs < 1 || client.server.timeout < 1 || client.retries < 0 || iteration < 0)
        fail_usage("GEN_JOBS and TIMEOUT must be 1 or more, RETRIES and --iteration 0 or more");
    sampling_check(sampling);
    gboolean is_reference = !list && !check && g_str_equal(sampling->model, REFERENCE_MODEL);
    if (!is_reference) client.server.url = host_of_ollama(host ? host : g_getenv("OLLAMA_HOST"));
    const char *key = g_getenv("OLLAMA_API_KEY");
    client.server.key = key && *key ? key : NULL;
    if (list) {
        g_autofree char *models = client_list(&client);
        write_text(cli.output, models);
        return 0;
    }
    if (check) {
        g_auto(GStrv) models = text_words(sampling->model);
        client_check(&client, models, sampling->num_ctx);
        return 0;
    }

    g_autofree char *prompt = text_read(cli.input, encoding);
    if (text_is_blank(prompt)) fail("%s: the prompt is empty", input_name(cli.input));
    g_autofree char *prompt_hash = text_sha256(prompt);
    json_auto_t *request = request_identity(sampling, prompt_hash, iteration);
    json_auto_t *messages = json_pack("[{ss ss}]", "role", "user", "content", prompt);

    json_auto_t *record = is_reference
                              ? new_record(request, messages, answer_with_reference(reference))
                              : stored_or_asked(&client, request, messages, store, cli.output);
    write_reply(cli.output, record, whole);
    return 0;
}
