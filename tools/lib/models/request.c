#include "request.h"

#include "base/text.h"

static json_t *real_or_none(double value)
{
    return value == LEFT_OUT ? NULL : json_real(value);
}

static json_t *whole_or_none(int value)
{
    return value == LEFT_OUT ? NULL : json_integer(value);
}

json_t *request_identity(const Sampling *sampling, const char *prompt_sha256, int iteration)
{
    g_autofree char *system = sampling->system ? text_sha256(sampling->system) : NULL;
    json_t *seed =
        sampling->seed == LEFT_OUT ? NULL : json_integer((json_int_t)sampling->seed + iteration);
    /* With no seed, something else must tell the samples apart. */
    json_t *sample = seed ? NULL : json_integer(iteration);
    if (sampling->command)
        return json_pack("{ss ss ss so* so* ss*}", "model", sampling->model, "promptSha256",
                         prompt_sha256, "command", sampling->command, "seed", seed, "sample",
                         sample, "systemSha256", system);
    /* OpenAI's protocol has no field for the window. */
    return json_pack(
        "{ss ss so* so* so* so* ss* ss* ss* ss* so* so* sO*}", "model", sampling->model,
        "promptSha256", prompt_sha256, "temperature", real_or_none(sampling->temperature), "seed",
        seed, "numCtx", whole_or_none(sampling->api ? LEFT_OUT : sampling->num_ctx), "maxTokens",
        whole_or_none(sampling->max_tokens), "api", sampling->api, "think", sampling->think,
        "provider", sampling->provider, "systemSha256", system, "sample", sample, "topP",
        real_or_none(sampling->top_p), "extra", sampling->extra);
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

char *date_now(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    return g_date_time_format(now, "%FT%TZ");
}
