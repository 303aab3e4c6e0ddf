#include "host.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"

static int port_or(const char *text, int usual)
{
    guint64 port = 0;
    return g_ascii_string_to_unsigned(text, 10, 1, 65535, &port, NULL) ? (int)port : usual;
}

char *host_of_ollama(const char *setting, GError **error)
{
    static Pattern padding = { .source = "^[\\s\"']++|[\\s\"'/]++\\z" };
    static Pattern parts = { .source = "(?s)^(?:(\\w++)://)?+([^/]*@)?+([^/]*+)(.*)" };
    static Pattern host_and_port = { .source = "^(?|\\[(.*)\\]|([^:]*+)):?([^:]*+)\\z" };
    g_autofree char *text = pattern_replace(&padding, setting ? setting : "", "");
    Match url, split;
    pattern_find(&parts, text, strlen(text), 0, &url);
    g_autofree char *scheme = match_text(&url, text, 1), *user = match_text(&url, text, 2);
    g_autofree char *address = match_text(&url, text, 3);
    gboolean secure = g_ascii_strcasecmp(scheme, "https") == 0;
    if (*scheme && !secure && g_ascii_strcasecmp(scheme, "http") != 0) {
        refuse_usage(error, "OLLAMA_HOST: the scheme must be http or https, not %s", scheme);
        return NULL;
    }

    gboolean bare_ipv6 = !pattern_find(&host_and_port, address, strlen(address), 0, &split);
    g_autofree char *host = bare_ipv6 ? g_strdup(address) : match_text(&split, address, 1);
    secure |= !*scheme && g_ascii_strcasecmp(address, "ollama.com") == 0;
    int usual_port = !*scheme && !secure ? 11434 : secure ? 443 : 80;
    int port = bare_ipv6 || !match_has(&split, 2) ? usual_port
                                                  : port_or(address + split.start[2], usual_port);
    /* Servers read the same variable, where these mean every interface. */
    const char *target =
        !*host || g_str_equal(host, "0.0.0.0") || g_str_equal(host, "::") ? "127.0.0.1" : host;
    gboolean brackets = strchr(target, ':') != NULL;
    return g_strdup_printf("%s://%s%s%s%s:%d%s", secure ? "https" : "http", user,
                           brackets ? "[" : "", target, brackets ? "]" : "", port,
                           match_has(&url, 4) ? text + url.start[4] : "");
}

char *host_of_openai(const char *setting, GError **error)
{
    static Pattern tail = { .source =
                                "^([^?]*?)(?:/chat/completions)?[\\s/]*+(\\?\\S*+|)\\s*+\\z" };
    static Pattern web = { .source = "(?i)^https?://." };
    if (setting && pattern_test(&web, setting)) return pattern_replace(&tail, setting, "$1$2");
    refuse(error, "API=openai: set OPENAI_BASE_URL, or the alias's host, to a URL such as "
                  "http://127.0.0.1:8000/v1");
    return NULL;
}

static Pattern loopback = {
    .source = "(?i)^\\w+://(?:[^/]*@)?(?:localhost|127(?:\\.\\d+){3}|\\[::1\\])(?=[:/?]|\\z)"
};

gboolean host_is_loopback(const char *url)
{
    return pattern_test(&loopback, url);
}

char *host_key(const char *url)
{
    static Pattern version = { .source = "/v1\\z" };
    g_autofree char *local = pattern_replace(&loopback, url, "loopback");
    g_autofree char *server = pattern_replace(&version, local, "");
    return text_sha256(server);
}

char *host_shown(const char *url)
{
    static Pattern user = { .source = "(?<=://)[^/]*@|\\?.*" };
    return pattern_replace(&user, url, "");
}
