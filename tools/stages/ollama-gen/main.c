/* ollama-gen: a prompt in, a model's reply out. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "client.h"
#include "models/request.h"
#include "models/store.h"

static void answer_with(json_t *record, const char *text, const char *finish)
{
    json_object_update_new(
        record, json_pack("{ss ss s{}}", "response", text, "finishReason", finish, "promptInfos"));
}

static void answer_with_reference(json_t *record, const char *path)
{
    if (!path) fail_usage("the model `reference` answers with the file given by --reference");
    g_autofree char *source = text_read(path, NULL, OR_EXIT);
    if (text_is_blank(source)) fail("%s: the task has no reference.sol", path);
    g_autofree char *reply = text_fenced("solidity", source);
    answer_with(record, reply, "stop");
}

static void answer_from_store_or_model(json_t *record, Client *client,
                                       const ModelSettings *settings, const char *store,
                                       const char *output)
{
    json_t *stored =
        store ? store_find(store, get_string(record, "requestHash"), output, OR_EXIT) : NULL;
    if (stored) {
        json_object_update_new(record, stored);
        return;
    }
    if (store) store_is_writable(store, OR_EXIT);
    client_open(client, settings);
    client_generate(client, record);
    if (store) store_keep(store, record, OR_EXIT);
}

static void write_reply(const char *output, const json_t *record, gboolean whole)
{
    const json_t *text = json_object_get(record, "response");
    if (whole) {
        record_write(output, record, OR_EXIT);
        return;
    }
    write_bytes(output, json_string_value(text), json_string_length(text), OR_EXIT);
    if (!has_string(record, "finishReason", "stop"))
        warning("the reply was cut off (%s)", get_string(record, "finishReason"));
}

int main(int argc, char **argv)
{
    static Client client = { .server.timeout = 1800, .jobs = 2, .retries = 3 };
    g_autofree char *after = NULL, *store = NULL, *reference = NULL, *encoding = NULL;
    gboolean whole = FALSE, check = FALSE, list = FALSE;
    int iteration = 0;
    static ModelSettings settings;
    const GOptionEntry options[] = {
        { "json", 0, 0, G_OPTION_ARG_NONE, &whole, "Print the whole record", NULL },
        TEXT_OPTION("seed", &settings.seed, "The same as --model-seed", "N"),
        { "after", 0, 0, G_OPTION_ARG_FILENAME, &after,
          "Answer this earlier record with the prompt", "FILE" },
        { "iteration", 0, 0, G_OPTION_ARG_INT, &iteration, "Added to the seed (0)", "N" },
        { "timeout", 0, 0, G_OPTION_ARG_INT, &client.server.timeout, "For one try (1800)",
          "SECONDS" },
        { "retries", 0, 0, G_OPTION_ARG_INT, &client.retries,
          "Further tries after a temporary fault (3)", "N" },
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
                                  { MODEL_OPTIONS(&settings), SAMPLING_OPTIONS(&settings) } });
    if (!list && (!settings.model || !*settings.model || !g_str_is_ascii(settings.model)))
        fail_usage("-m MODEL is required, and is ASCII; see --help");
    if (client.jobs < 1 || client.server.timeout < 1 || client.retries < 0 || iteration < 0)
        fail_usage("GEN_JOBS and TIMEOUT must be 1 or more, RETRIES and --iteration 0 or more");
    g_auto(Sampling) sampling = { 0 };
    sampling_read(&sampling, &settings, OR_EXIT);
    if (list || check) {
        client_open(&client, &settings);
        g_auto(GStrv) models = text_words(check ? settings.model : "");
        if (check) client_check(&client, models, sampling.num_ctx);
        g_autofree char *listing = list ? client_list(&client) : NULL;
        if (list) write_text(cli.output, listing, OR_EXIT);
        return 0;
    }

    g_autofree char *prompt = text_read(cli.input, encoding, OR_EXIT);
    json_auto_t *previous = after ? record_read(after, "a reply", "messages", OR_EXIT) : NULL;
    if (text_is_blank(prompt) && !previous) fail("%s: the prompt is empty", input_name(cli.input));
    json_auto_t *record = previous ? request_record_after(previous, prompt)
                                   : request_record(&sampling, prompt, iteration);

    if (text_is_blank(prompt))
        answer_with(record, "", "not_asked");
    else if (g_str_equal(settings.model, REFERENCE_MODEL))
        answer_with_reference(record, reference);
    else
        answer_from_store_or_model(record, &client, &settings, store, cli.output);
    write_reply(cli.output, record, whole);
    return 0;
}
