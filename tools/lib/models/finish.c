#include "finish.h"

#include "base/pattern.h"

static const struct {
    FinishKind kind;
    const char *word;    /* NULL keeps the server's */
    const char *reasons; /* between spaces */
} FINISHES[] = {
    { FINISH_DONE, "stop",
      " stop eos eos_token end_turn stop_sequence complete tool_calls function_call " },
    { FINISH_CUT_OFF, "length",
      " length max_tokens max_output_tokens model_length model_context_window_exceeded " },
    { FINISH_CUT_OFF, "repetition", " repetition " },
    { FINISH_REFUSED, "refusal", " refusal " },
    { FINISH_REFUSED, "content_filter",
      " content_filter content_filtered guardrail_intervened safety sensitive recitation "
      "prohibited_content blocklist spii " },
    { FINISH_FAULT, NULL,
      " error abort aborted cancelled canceled timeout overloaded server_error internal_error "
      "network_error insufficient_system_resource " },
    { FINISH_UNKNOWN, NULL, "" },
};

/* Gemini adds details after a colon. */
static gsize row_of(const char *reason)
{
    g_autofree char *lower = g_ascii_strdown(reason, (gssize)strcspn(reason, ": "));
    g_autofree char *spaced = g_strconcat(" ", lower, " ", NULL);
    gsize row = 0;
    while (FINISHES[row].kind != FINISH_UNKNOWN && !strstr(FINISHES[row].reasons, spaced)) row++;
    return row;
}

FinishKind finish_kind(const char *reason)
{
    return FINISHES[row_of(reason)].kind;
}

const char *finish_word(const char *reason)
{
    const char *word = FINISHES[row_of(reason)].word;
    return word ? word : reason;
}

gboolean finish_blames_window(const char *reason)
{
    return g_str_has_prefix(reason, "model_") && finish_kind(reason) == FINISH_CUT_OFF;
}

gboolean ends_in_repetition(const char *text, gsize length)
{
    static Pattern repeated = { .source = "(?s)(?:(.{1,40}?)\\1{19}\\s*+|\\s{20})\\z" };
    return pattern_find(&repeated, text, length, length - MIN(length, 900), NULL);
}

gsize bytes_in(const json_t *messages)
{
    gsize bytes = 0;
    FOR_EACH_ITEM (message, messages)
        bytes += json_string_length(json_object_get(message, "content"));
    return bytes;
}

/* A token of prose or code is three to four and a half bytes. */
gboolean count_covers(const json_t *messages, json_int_t tokens)
{
    return tokens <= 0 || (double)bytes_in(messages) <= 5.5 * (double)tokens;
}

static gboolean member_repeats(const json_t *record, const char *key)
{
    return ends_in_repetition(get_string(record, key),
                              json_string_length(json_object_get(record, key)));
}

const char *doubt_about(const json_t *record)
{
    if (json_object_get(record, "receivedAt") || get_boolean(record, "imported")) return NULL;
    const json_t *request = json_object_get(record, "request");
    const char *reason = get_string(record, "finishReason");
    if (finish_kind(reason) == FINISH_FAULT) return "the server failed in mid-reply";
    if (g_str_equal(reason, "repetition") &&
        (*get_string(record, "response") || *get_string(record, "thinking")) &&
        !member_repeats(record, "response") && !member_repeats(record, "thinking"))
        return "its stream ended early, and not in a repetition";
    if (has_string(request, "api", "openai") && get_integer(request, "round") > 0 &&
        !count_covers(json_object_get(record, "messages"),
                      get_integer(json_object_get(record, "promptInfos"), "prompt_eval_count")))
        return "the server seems to have dropped the task from the chat";
    return NULL;
}
