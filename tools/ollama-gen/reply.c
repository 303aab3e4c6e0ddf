#include "reply.h"

#include "../lib/pattern.h"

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
        reply_fail(reply, FAULT_PASSING, "the connection was lost (%s)", response->problem);
    else if (response->end == HTTP_TIMED_OUT)
        reply_fail(reply, FAULT_FINAL, "no complete reply in time; raise TIMEOUT");
    else if (response->end == HTTP_TOO_LONG)
        reply_fail(reply, FAULT_FINAL, "the reply is over the limit of 256 MB");
    return response->end != HTTP_ENDED;
}

json_t *reply_parse_json(const char *bytes, gsize length)
{
    /* jansson refuses half a surrogate pair, which a model's last token can be. */
    static Pattern half_pair = {
        .source = "(?i)\\\\(?:\\\\|ud[89ab]..\\\\ud[c-f]..)(*SKIP)(*F)|\\\\ud[89a-f][\\da-f]{2}"
    };
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    g_autofree char *text = pattern_replace(&half_pair, valid, "\\ufffd");
    return json_parse(text, strlen(text));
}

void reply_append(GString *text, const json_t *string)
{
    if (json_is_string(string))
        g_string_append_len(text, json_string_value(string), (gssize)json_string_length(string));
}
