/* audit-server: the audit environment over HTTP and WebSocket. */
#include "base/cli.h"
#include "base/files.h"
#include "base/home.h"
#include "base/slots.h"
#include "routes.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static struct mg_context *listen_on(const char *host, int port, int connections)
{
    g_autofree char *address = g_strdup_printf("%s:%d", host, port),
                    *threads = g_strdup_printf("%d", connections);
    /* Each connection has a thread. Pings find the clients that vanished. */
    const char *options[] = { "listening_ports",
                              address,
                              "num_threads",
                              threads,
                              "listen_backlog",
                              threads,
                              "enable_keep_alive",
                              "yes",
                              "keep_alive_timeout_ms",
                              "30000",
                              "tcp_nodelay",
                              "1",
                              "enable_websocket_ping_pong",
                              "yes",
                              "websocket_timeout_ms",
                              "120000",
                              NULL };
    struct mg_context *server = mg_start(&(struct mg_callbacks){ 0 }, NULL, options);
    if (!server)
        fail("%s: cannot listen there; is the port in use, and the host an IPv4 address of this "
             "machine?",
             address);
    return server;
}

/* glibc keeps freed blocks for each thread, which over hundreds of threads comes to more than the
 * episodes. It reads the setting only when a program starts. */
static void restart_with_small_thread_caches(char **argv)
{
    if (g_getenv("GLIBC_TUNABLES")) return;
    g_setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_max=128", TRUE);
    g_autofree char *self = home_program("audit-server");
    execv(self, argv);
}

/* A task that is unfit is met now, and not by a client. */
static void check_tasks(void)
{
    g_autoptr(GArray) picks = choice_tasks(&settings.usual, OR_EXIT);
    if (!picks->len) fail("the dataset has no task for this mode and split");
    for (guint i = 0; i < picks->len; i++) {
        const Pick *pick = &g_array_index(picks, Pick, i);
        if (pick->listed) g_free(source_with(pick->listed, 0, OR_EXIT));
        if (pick->mode != MODE_PROVE) continue;
        FOR_EACH (const CodeFlaw, flaw, pick->coded->flaws) g_free(flawed_source(flaw, OR_EXIT));
    }
}

static volatile sig_atomic_t stopping;

static void stop(int signal_number)
{
    stopping = signal_number;
}

int main(int argc, char **argv)
{
    restart_with_small_thread_caches(argv);
    g_autofree char *host = NULL, *log = NULL;
    int port = 7860, connections = 512;
    const GOptionEntry options[] = {
        { "port", 'p', 0, G_OPTION_ARG_INT, &port, "0 for any free one (7860)", "PORT" },
        { "host", 0, 0, G_OPTION_ARG_FILENAME, &host, "The address to listen on (127.0.0.1)",
          "HOST" },
        { "log", 0, 0, G_OPTION_ARG_FILENAME, &log, "Append each finished episode, for audit-grade",
          "FILE" },
        { "max-episodes", 0, 0, G_OPTION_ARG_INT, &settings.max_episodes, "Held at once (1024)",
          "N" },
        { "max-connections", 0, 0, G_OPTION_ARG_INT, &connections, "Served at once (512)", "N" },
        { "idle-seconds", 0, 0, G_OPTION_ARG_INT, &settings.idle_seconds,
          "Before an episode is dropped (3600)", "N" },
        { 0 },
    };
    Cli cli = cli_parse(
        argc, argv,
        &(Usage){ "",
                  "Serve the audit environment.",
                  0,
                  options,
                  { DATASET_OPTIONS(&settings.usual), REWARD_OPTIONS(&settings.prose_credit) } });
    prose_credit_check(settings.prose_credit, OR_EXIT);
    if (port < 0 || port > G_MAXUINT16 ||
        MIN(connections, MIN(settings.max_episodes, settings.idle_seconds)) < 1)
        fail_usage("--port must be from 0 to 65535, and each limit 1 or more");

    g_free(scratch_path("", OR_EXIT)); /* made before threads can race to */
    check_tasks();
    if (log && (settings.log = open(log, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666)) < 0)
        fail("%s: %s", log, g_strerror(errno));

    signal(SIGINT, stop);
    signal(SIGTERM, stop);
    const char *address = host ? host : "127.0.0.1";
    struct mg_context *server = listen_on(address, port, connections);
    routes_add_http(server);
    routes_add_socket(server);
    struct mg_server_port bound = { 0 };
    mg_get_server_ports(server, 1, &bound);
    g_autofree char *url = g_strdup_printf("http://%s:%d\n", address, bound.port);
    write_text(cli.output, url, OR_EXIT);

    for (; !stopping; sessions_sweep()) g_usleep(G_USEC_PER_SEC / 5);
    mg_stop(server);
    return 0;
}
