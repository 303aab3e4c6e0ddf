/* Any answer of a server gives a reply that can be stored, or a fault with its cause. */
#include "../../tools/stages/ollama-gen/ollama-stream.h"
#include "../../tools/stages/ollama-gen/openai-answer.h"
#include "fuzz.h"

static void check(Reply *given)
{
    g_autoptr(Reply) reply = given;
    json_auto_t *text = json_stringn(reply->text->str, reply->text->len);
    json_auto_t *thinking = json_stringn(reply->thinking->str, reply->thinking->len);
    g_autofree char *closing = json_text(reply->closing);
    g_assert(reply->fault ? reply->problem : reply->finish);
    g_assert(text && thinking && closing);
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    const long statuses[] = { 200, 400, 404, 500 };
    g_autoptr(GString) body = g_string_new_len(bytes, (gssize)length);
    for (gsize i = 0; i < G_N_ELEMENTS(statuses); i++) {
        Response response = { .status = statuses[i], .body = body };
        check(ollama_read(&response));
        check(openai_read(&response, 1));
    }
    return 0;
}
