#include "reply.h"

#include "base/pattern.h"
#include "models/finish.h"

Reply *reply_new(void)
{
    Reply *reply = g_new0(Reply, 1);
    reply->text = g_string_new(NULL);
    reply->thinking = g_string_new(NULL);
    reply->closing = json_object();
    return reply;
}

void reply_free(Reply *reply)
{
    g_string_free(reply->text, TRUE);
    g_string_free(reply->thinking, TRUE);
    json_decref(reply->closing);
    g_free(reply->problem);
    g_free(reply->complaint);
    g_free(reply->refusal);
    g_free(reply->finish);
    g_free(reply);
}

void reply_fail(Reply *reply, Fault fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(reply->problem);
    reply->problem = g_strdup_vprintf(format, arguments);
    reply->fault = fault;
    va_end(arguments);
}

gboolean reply_fail_transport(Reply *reply, const Response *response)
{
    if (response->end == HTTP_UNREACHABLE)
        reply_fail(reply, FAULT_UNREACHABLE, "%s", response->problem);
    else if (response->end == HTTP_BROKEN)
        reply_fail(reply, FAULT_TEMPORARY, "the connection was lost (%s)", response->problem);
    else if (response->end == HTTP_TIMED_OUT)
        reply_fail(reply, FAULT_OF_SAMPLE, "no complete reply in time; raise TIMEOUT");
    else if (response->end == HTTP_TOO_LONG)
        reply_fail(reply, FAULT_OF_SAMPLE, "the reply is over the limit of 256 MB");
    return response->end != HTTP_ENDED;
}

gboolean says_no_room(const char *message)
{
    static Pattern too_long = {
        .source = "(?i)exceed\\w*[ _].{0,30}context|context.{0,30}exceed|max(?:imum)? context "
                  "(?:length|size)"
                  "|trying to keep the first \\d++ tokens|(?:prompt|input) is too (?:long|large)"
                  "|context (?:length )?overflow|context shift is disabled|input token "
                  "count.{0,30}exceeds"
    };
    return pattern_test(&too_long, message);
}

static Fault fault_of(json_int_t status, const char *message)
{
    static Pattern no_credit = {
        .source = "(?i)insufficient_quota|credit balance is too low|billing_hard_limit"
    };
    static Pattern lasting = { .source =
                                   "must be of type|invalid (?:format|option|JSON schema)"
                                   "|requires more system memory|unknown model architecture" };
    static Pattern missing = { .source = "(?i)model .*(?:not found|does not exist)" };
    if (status == 401 || status == 402 || pattern_test(&no_credit, message)) return FAULT_DENIED;
    if (status == 429) return FAULT_RATE_LIMIT;
    if (says_no_room(message)) return FAULT_NO_ROOM;
    if (status == 404 && pattern_test(&missing, message)) return FAULT_NO_MODEL;
    gboolean temporary =
        status == 200 || status == 408 || (status >= 500 && !pattern_test(&lasting, message));
    return temporary ? FAULT_TEMPORARY : FAULT_FINAL;
}

void reply_take_error(Reply *reply, json_int_t status, const char *message)
{
    static Pattern filtered = {
        .source = "(?i)\\bcontent_(?:filter|policy_violation)\\b|\\b(?:input|prompt) was flagged"
    };
    Fault fault = fault_of(status, message);
    if (strstr(message, "token repeat limit")) {
        reply_end(reply, "repetition");
    } else if ((status == 400 || status == 403) && pattern_test(&filtered, message)) {
        reply_end(reply, "content_filter");
        reply->refusal = g_strdup(message);
    } else if (fault == FAULT_NO_ROOM) {
        reply_fail(reply, fault,
                   "the prompt does not fit the context window (%s); raise NUM_CTX or the server's "
                   "window, or use a model trained on a longer one",
                   message);
    } else if (status == 200) {
        reply_fail(reply, fault, "the server failed in mid-reply: %s", message);
    } else {
        reply_fail(reply, fault, "HTTP %lld: %s", status, message);
        if (fault == FAULT_FINAL && (status == 400 || status == 422))
            reply->complaint = g_strdup(message);
    }
}

void reply_end(Reply *reply, const char *reason)
{
    if (finish_kind(reason) == FINISH_FAULT)
        reply_fail(reply, FAULT_TEMPORARY,
                   "the server failed in mid-reply: its finish reason is %s", reason);
    else
        reply->finish = g_strdup(*reason ? reason : "stop");
}

/* Ollama gives up on a repeating model by ending its stream, and so does a proxy that times out. */
void reply_end_early(Reply *reply)
{
    if (ends_in_repetition(reply->text->str, reply->text->len) ||
        ends_in_repetition(reply->thinking->str, reply->thinking->len))
        reply_end(reply, "repetition");
    else
        reply_fail(reply, FAULT_TEMPORARY, "the connection closed before the reply was complete");
}

void reply_append(GString *text, const json_t *string)
{
    if (json_is_string(string))
        g_string_append_len(text, json_string_value(string), (gssize)json_string_length(string));
}
