#include "ollama-stream.h"

#include "base/text.h"

static void take_refusal(Reply *reply, const Response *response)
{
    json_auto_t *body = json_parse_untrusted(response->body->str, response->body->len);
    g_autofree char *plain = text_printable(response->body->str);
    const char *message = *get_string(body, "error") ? get_string(body, "error") : plain;
    if (response->status == 403 && !*message)
        message = "a server bound to loopback refuses other host names; set OLLAMA_HOST to "
                  "127.0.0.1, or bind the server to 0.0.0.0";
    reply_take_error(reply, response->status, message);
    reply->retry_after_ms = response->retry_after_ms;
}

static void take_closing(Reply *reply, const json_t *piece)
{
    const char *reason = get_string(piece, "done_reason");
    if (g_str_equal(reason, "load") || g_str_equal(reason, "unload")) {
        reply_fail(reply, FAULT_FINAL, "the server generated nothing (done_reason %s)", reason);
        return;
    }
    reply_end(reply, reason);
    json_object_update(reply->closing, (json_t *)piece);
    const char *const content[] = { "message", "response", "thinking", "context", NULL };
    for (const char *const *key = content; *key; key++) json_object_del(reply->closing, *key);
}

static void take_piece(Reply *reply, const json_t *piece)
{
    const json_t *message = json_object_get(piece, "message");
    if (*get_string(piece, "error")) {
        reply_take_error(reply, 200, get_string(piece, "error"));
    } else if (!json_is_boolean(json_object_get(piece, "done"))) {
        reply_fail(reply, FAULT_TEMPORARY, "the answer is cut short, or not in Ollama's format");
    } else {
        reply_append(reply->text, json_object_get(message, "content"));
        reply_append(reply->thinking, json_object_get(message, "thinking"));
        if (get_boolean(piece, "done")) take_closing(reply, piece);
    }
}

Reply *ollama_read(const Response *response)
{
    Reply *reply = reply_new();
    if (response->status != 200) {
        if (!reply_fail_transport(reply, response)) take_refusal(reply, response);
        return reply;
    }
    const char *line = response->body->str, *end = line + response->body->len;
    while (line < end && !reply->finish && !reply->fault) {
        const char *line_end = memchr(line, '\n', (gsize)(end - line));
        if (!line_end) line_end = end;
        if (line + strspn(line, " \r") < line_end) {
            json_auto_t *piece = json_parse_untrusted(line, (gsize)(line_end - line));
            take_piece(reply, piece);
        }
        line = line_end + 1;
    }
    if (!reply->finish && !reply_fail_transport(reply, response) && !reply->fault)
        reply_end_early(reply);
    return reply;
}
