#include "reply.h"

#include "base/pattern.h"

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
        reply_fail(reply, FAULT_FINAL, "no complete reply in time; raise TIMEOUT");
    else if (response->end == HTTP_TOO_LONG)
        reply_fail(reply, FAULT_FINAL, "the reply is over the limit of 256 MB");
    return response->end != HTTP_ENDED;
}

void reply_take_error(Reply *reply, json_int_t status, const char *message)
{
    static Pattern too_long = { .source = "(?i)exceed\\w* .{0,30}context|context.{0,30}exceed"
                                          "|maximum context length" };
    static Pattern lasting = { .source =
                                   "must be of type|invalid (?:format|option|JSON schema)"
                                   "|requires more system memory|unknown model architecture" };
    static Pattern missing = { .source = "(?i)model .*(?:not found|does not exist)" };
    gboolean temporary = status >= 500 || status == 408 || status == 429;
    if (strstr(message, "token repeat limit"))
        reply->finish = g_strdup("repetition");
    else if (status == 401 || status == 402)
        reply_fail(reply, FAULT_DENIED, "HTTP %lld: %s", status, message);
    else if (status != 429 && pattern_test(&too_long, message))
        reply_fail(reply, FAULT_NO_ROOM,
                   "the prompt does not fit the context window (%s); raise NUM_CTX or the server's "
                   "window, or use a model trained on a longer one",
                   message);
    else if (status == 404 && pattern_test(&missing, message))
        reply_fail(reply, FAULT_NO_MODEL, "%s", message);
    else if (status == 200)
        reply_fail(reply, FAULT_TEMPORARY, "the server failed in mid-reply: %s", message);
    else
        reply_fail(reply,
                   temporary && !pattern_test(&lasting, message) ? FAULT_TEMPORARY : FAULT_FINAL,
                   "HTTP %lld: %s", status, message);
}

void reply_append(GString *text, const json_t *string)
{
    if (json_is_string(string))
        g_string_append_len(text, json_string_value(string), (gssize)json_string_length(string));
}
