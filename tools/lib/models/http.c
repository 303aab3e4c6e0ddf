#include "http.h"

#include "base/files.h"
#include "host.h"

#include <curl/curl.h>

enum { CONNECT_SECONDS = 10, QUICK_SECONDS = 30 };

static size_t take_body(char *bytes, size_t size, size_t count, void *data)
{
    GString *body = g_string_append_len(data, bytes, (gssize)(size * count));
    return body->len > MAX_INPUT_BYTES ? 0 : size * count;
}

static size_t take_header(char *line, size_t size, size_t count, void *data)
{
    Response *response = data;
    g_autofree char *lower = g_ascii_strdown(line, (gssize)(size * count));
    const char *name = "retry-after-ms:";
    if (g_str_has_prefix(lower, name))
        response->retry_after_ms =
            (int)CLAMP(g_ascii_strtoll(lower + strlen(name), NULL, 10), 0, G_MAXINT);
    return size * count;
}

static HttpEnd end_of(CURLcode code, gboolean sent)
{
    if (code == CURLE_OK) return HTTP_ENDED;
    if (!sent) return HTTP_UNREACHABLE;
    if (code == CURLE_OPERATION_TIMEDOUT) return HTTP_TIMED_OUT;
    return code == CURLE_WRITE_ERROR ? HTTP_TOO_LONG : HTTP_BROKEN;
}

Response *http_exchange(const Server *server, const char *path, const json_t *body, int timeout)
{
    Response *response = g_new0(Response, 1);
    response->body = g_string_new(NULL);
    int base = (int)strcspn(server->url, "?");
    g_autofree char *url = g_strdup_printf("%.*s%s%s", base, server->url, path, server->url + base);
    g_autofree char *text = body ? json_text(body) : NULL;
    struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/json");
    headers = curl_slist_append(headers, "Expect:");
    /* A new connection each time: on a reused one that drops, libcurl silently sends again. */
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "solassay/" SOLASSAY_VERSION);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)timeout);
    curl_easy_setopt(curl, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, response->body);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, response);
    if (text) curl_easy_setopt(curl, CURLOPT_POSTFIELDS, text);
    if (host_is_loopback(url)) curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
    if (server->key) {
        curl_easy_setopt(curl, CURLOPT_HTTPAUTH, (long)CURLAUTH_BEARER);
        curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, server->key);
    }

    CURLcode code = curl_easy_perform(curl);
    long sent = 0;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response->status);
    curl_easy_getinfo(curl, CURLINFO_REQUEST_SIZE, &sent);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    response->end = end_of(code, sent > 0);
    response->problem = g_strdup(curl_easy_strerror(code));
    if (!response->retry_after_ms)
        response->retry_after_ms = (int)CLAMP(retry_after, 0, G_MAXINT / 1000) * 1000;
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    return response;
}

json_t *http_ask(const Server *server, const char *path, const json_t *body)
{
    g_autoptr(Response) response = http_exchange(server, path, body, QUICK_SECONDS);
    if (response->end != HTTP_ENDED || response->status != 200) return NULL;
    return json_parse(response->body->str, response->body->len);
}

void response_free(Response *response)
{
    g_string_free(response->body, TRUE);
    g_free(response->problem);
    g_free(response);
}
