/* ollama-gen: a prompt in, a model's reply out. */
#include "base/cli.h"
#include "base/files.h"
#include "base/slots.h"
#include "base/text.h"
#include "generate.h"
#include "models/finish.h"
#include "models/request.h"
#include "models/store.h"
#include "refusals.h"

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

static void answer_from_store_or_model(json_t *record, Client *client, const char *store,
                                       const char *output)
{
    json_t *stored =
        store ? store_find(store, get_string(record, "requestHash"), output, OR_EXIT) : NULL;
    if (stored) {
        json_object_update_new(record, stored);
        return;
    }
    if (store) store_is_writable(store, OR_EXIT);
    client_open(client);
    generate(client, record);
    if (store) store_keep(store, record, OR_EXIT);
}

/* Each once a run. */
static void warn_of(const json_t *record, const Client *client)
{
    const Notes notes = { client->notes.folder, "" };
    const char *model = client->settings->model, *reason = get_string(record, "finishReason"),
               *doubt = doubt_about(record);
    if (doubt && note(&notes, model, doubt))
        warning(
            "%s: a stored reply is graded, though %s; `make reask all` asks for such replies again",
            model, doubt);
    if (record_is_a_try(record) && finish_kind(reason) == FINISH_UNKNOWN &&
        note(&notes, model, reason))
        warning("%s: the finish reason '%.100s' is unknown, so the reply is graded as it is", model,
                reason);
    fields_warn_of_dropped(record, &notes, client->settings);
}

static void write_reply(const char *output, const json_t *record, gboolean whole)
{
    const json_t *text = json_object_get(record, "response");
    const char *reason = get_string(record, "finishReason");
    if (whole) {
        record_write(output, record, OR_EXIT);
        return;
    }
    write_bytes(output, json_string_value(text), json_string_length(text), OR_EXIT);
    if (finish_kind(reason) == FINISH_CUT_OFF) warning("the reply was cut off (%s)", reason);
    if (finish_kind(reason) == FINISH_REFUSED)
        warning("the request was refused (%s): %s", reason, get_string(record, "refusal"));
}

int main(int argc, char **argv)
{
    static ModelSettings settings;
    static Patience patience;
    static Client client = { .settings = &settings };
    static char *notes;
    g_autofree char *after = NULL, *store = NULL, *reference = NULL, *encoding = NULL;
    gboolean whole = FALSE, check = FALSE, list = FALSE;
    int iteration = 0;
    const GOptionEntry options[] = {
        { "json", 0, 0, G_OPTION_ARG_NONE, &whole, "Print the whole record", NULL },
        TEXT_OPTION("seed", &settings.seed, "The same as --model-seed", "N"),
        TEXT_OPTION("jobs", &patience.jobs, "The same as --gen-jobs", "N"),
        TEXT_OPTION("after", &after, "Answer this earlier record with the prompt", "FILE"),
        { "iteration", 0, 0, G_OPTION_ARG_INT, &iteration, "Added to the seed (0)", "N" },
        TEXT_OPTION("store", &store, "Keep and reuse replies here", "DIR"),
        TEXT_OPTION("reference", &reference, "What the model `reference` answers", "FILE"),
        TEXT_OPTION("task", &client.task, "The task's folder, for a command", "DIR"),
        TEXT_OPTION("encoding", &encoding, "Of the prompt (UTF-8)", "NAME"),
        { "check", 0, 0, G_OPTION_ARG_NONE, &check,
          "Only check that the server has the models, a list", NULL },
        { "list", 0, 0, G_OPTION_ARG_NONE, &list, "Only list the server's models", NULL },
        { "notes", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &notes, NULL, NULL },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "-m MODEL [PROMPT]",
                                  "Ask a model, and print its reply.",
                                  1,
                                  options,
                                  { MODEL_OPTIONS(&settings), SAMPLING_OPTIONS(&settings),
                                    PATIENCE_OPTIONS(&patience) } });
    if (!list && (!settings.model || !*settings.model || !g_str_is_ascii(settings.model)))
        fail_usage("-m MODEL is required, and is ASCII; see --help");
    if (iteration < 0) fail_usage("--iteration must be 0 or more");
    g_auto(Sampling) sampling = { 0 };
    sampling_read(&sampling, &settings, OR_EXIT);
    bounds_read(&client.bounds, &patience, OR_EXIT);
    client.price = sampling.price;
    client.notes.folder = notes ? notes : scratch_path("notes", OR_EXIT);
    if (list || check) {
        client_open(&client);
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
    else if (g_str_equal(settings.model, REFERENCE_MODEL) && !settings.command)
        answer_with_reference(record, reference);
    else
        answer_from_store_or_model(record, &client, store, cli.output);
    warn_of(record, &client);
    write_reply(cli.output, record, whole);
    return 0;
}
