#include "request.h"

#include "base/text.h"

json_t *request_identity(const Sampling *sampling, const char *prompt_sha256, int iteration)
{
    g_autofree char *system = sampling->system ? text_sha256(sampling->system) : NULL;
    json_t *identity =
        json_pack("{ss ss sf sI si si ss* ss* ss* ss*}", "model", sampling->model, "promptSha256",
                  prompt_sha256, "temperature", sampling->temperature, "seed",
                  (json_int_t)sampling->seed + iteration, "numCtx", sampling->num_ctx, "maxTokens",
                  sampling->max_tokens, "api", sampling->api, "think", sampling->think, "provider",
                  sampling->provider, "systemSha256", system);
    if (sampling->api) json_object_del(identity, "numCtx"); /* that protocol has no such field */
    return identity;
}

static json_t *new_record(json_t *request, json_t *messages)
{
    g_autofree char *hash = json_sha256(request);
    return json_pack("{si ss so so}", "format", RECORD_FORMAT, "requestHash", hash, "request",
                     request, "messages", messages);
}

static void add_message(json_t *messages, const char *role, const char *content)
{
    json_array_append_new(messages, json_pack("{ss ss}", "role", role, "content", content));
}

json_t *request_record(const Sampling *sampling, const char *prompt, int iteration)
{
    json_t *messages = json_array();
    if (sampling->system) add_message(messages, "system", sampling->system);
    add_message(messages, "user", prompt);
    g_autofree char *hash = text_sha256(prompt);
    return new_record(request_identity(sampling, hash, iteration), messages);
}

json_t *request_record_after(const json_t *previous, const char *feedback)
{
    json_t *messages = json_array();
    FOR_EACH_ITEM (message, json_object_get(previous, "messages")) {
        if (has_string(message, "role", "assistant")) break;
        json_array_append(messages, message);
    }
    const json_t *reply = json_object_get(previous, "response");
    g_autofree char *text =
        text_from_untrusted(get_string(previous, "response"), json_string_length(reply));
    add_message(messages, "assistant", text);
    add_message(messages, "user", feedback);

    json_t *request = json_deep_copy(json_object_get(previous, "request"));
    g_autofree char *hash = json_sha256(messages);
    json_object_set_new(request, "messagesSha256", json_string(hash));
    add_integer(request, "round", 1);
    return new_record(request, messages);
}

gboolean record_is_a_try(const json_t *record)
{
    return !has_string(record, "finishReason", "not_asked") &&
           !has_string(record, "finishReason", "no_room");
}
