#include "pool.h"

#include "base/error.h"
#include "base/files.h"
#include "base/home.h"
#include "base/slots.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { LISTENER_FD = 3, LOG_TAIL = 400 };

static char *pool_folder(void)
{
    g_autofree char *root = home_path(NULL);
    /* Slurm ends a job's processes with it, so no other job may be using them. */
    g_autofree char *owner = g_strconcat(root, g_getenv("SLURM_JOB_ID"), NULL);
    g_autofree char *hash = text_sha256(owner);
    g_autofree char *name = g_strdup_printf("workers-%.12s", hash);
    char *folder = runtime_path(name);
    make_folder(folder, OR_EXIT);
    return folder;
}

/* Binds or connects through a descriptor of the folder: a socket's path is limited to 107 bytes. */
static int slot_socket(const char *slot, gboolean listener)
{
    g_autofree char *folder = g_path_get_dirname(slot);
    int folder_fd = open(folder, O_PATH | O_CLOEXEC);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (folder_fd < 0 || fd < 0) fail("%s: %s", folder, g_strerror(errno));
    struct sockaddr_un address = { .sun_family = AF_UNIX };
    g_snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d%s.socket", folder_fd,
               strrchr(slot, '/'));
    if (listener) {
        unlink(address.sun_path);
        if (bind(fd, (struct sockaddr *)&address, sizeof address) != 0)
            fail("%s.socket: %s", slot, g_strerror(errno));
    } else if (connect(fd, (struct sockaddr *)&address, sizeof address) != 0) {
        close(fd);
        fd = -1;
    }
    close(folder_fd);
    return fd;
}

static gboolean try_connect(Lease *lease)
{
    lease->connection = slot_socket(lease->slot, FALSE);
    if (lease->connection < 0) return FALSE;
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(lease->connection, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        fail("%s.socket: %s", lease->slot, g_strerror(errno));
    lease->pid = peer.pid;
    return TRUE;
}

/* Runs in the worker before exec. Listening here makes it the socket's peer, so that a client
 * learns from the kernel which process to watch. */
static void become_worker(gpointer listener)
{
    setsid(); /* Ctrl-C is for make */
    setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
    listen(GPOINTER_TO_INT(listener), 4);
}

/* Workers serve many callers, so nothing of one caller's environment may sway them. */
static GStrv worker_environment(const char *folder)
{
    const char *fixed[] = { "LANG=C.UTF-8", "TZ=UTC", "PYTHONHASHSEED=0", "MALLOC_ARENA_MAX=2",
                            NULL };
    GStrv environment = g_strdupv((char **)fixed);
    /* Without the last two, Hardhat and Slither make folders in the user's home. */
    const char *places[] = { "TMPDIR", "XDG_CONFIG_HOME", "VIRTUAL_ENV", NULL };
    for (const char **name = places; *name; name++)
        environment = g_environ_setenv(environment, *name, folder, TRUE);
    const char *inherited[] = { "PATH", "HOME", "LD_LIBRARY_PATH", "SOLASSAY_IDLE_SECONDS", NULL };
    for (const char **name = inherited; *name; name++)
        if (g_getenv(*name)) environment = g_environ_setenv(environment, *name, g_getenv(*name), 1);
    return environment;
}

static void start_worker(const Lease *lease)
{
    g_auto(GStrv) command = toolchain_worker_command(lease->kind);
    g_autofree char *folder = g_path_get_dirname(lease->slot);
    g_auto(GStrv) environment = worker_environment(folder);
    g_autofree char *log_path = g_strconcat(lease->slot, ".log", NULL);
    int log = open(log_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (log < 0) fail("%s: %s", log_path, g_strerror(errno));
    int listener = slot_socket(lease->slot, TRUE), target = LISTENER_FD;
    g_autoptr(GError) error = NULL;
    /* GLib closes every other descriptor, such as make's pipes. */
    if (!g_spawn_async_with_pipes_and_fds(folder, (const char **)command,
                                          (const char **)environment,
                                          G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                                          become_worker, GINT_TO_POINTER(LISTENER_FD), -1, -1, log,
                                          &listener, &target, 1, NULL, NULL, NULL, NULL, &error))
        fail("%s: %s", command[0], error->message);
    close(listener);
    close(log);
}

/* A slot's lock file holds its worker's toolchain while that is idle, and nothing during a job:
 * a worker that is outdated and one whose client died are replaced alike. */
static void mark_slot(const Lease *lease, const char *state)
{
    if (ftruncate(lease->lock, 0) != 0 || pwrite(lease->lock, state, strlen(state), 0) < 0)
        fail("%s: %s", lease->slot, g_strerror(errno));
}

Lease lease_acquire(WorkerKind kind)
{
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    g_autofree char *folder = pool_folder();
    g_autofree char *prefix = g_build_filename(folder, toolchain_worker_name(kind), NULL);
    int number = 0;
    int lock = slot_acquire(prefix, count, &number);
    return (Lease){ .kind = kind,
                    .slot = g_strdup_printf("%s.%d", prefix, number),
                    .state = toolchain_state(kind),
                    .lock = lock };
}

void lease_connect(Lease *lease)
{
    gboolean reusable = file_holds(lease->slot, lease->state);
    mark_slot(lease, "");
    if (try_connect(lease)) {
        if (reusable) return;
        lease_disconnect(lease, FALSE);
    }
    start_worker(lease);
    if (!try_connect(lease)) {
        g_autofree char *log = lease_log(lease);
        fail("the %s worker did not start: %s", toolchain_worker_name(lease->kind), log);
    }
}

void lease_disconnect(Lease *lease, gboolean keep_worker)
{
    if (keep_worker)
        mark_slot(lease, lease->state);
    else if (lease->pid > 1)
        kill(-lease->pid, SIGKILL);
    close(lease->connection);
}

char *lease_log(const Lease *lease)
{
    g_autofree char *path = g_strconcat(lease->slot, ".log", NULL);
    g_autoptr(GString) log = read_bytes(path, OR_EXIT);
    return g_strdup_printf("%s (%s)", log->str + log->len - MIN(log->len, LOG_TAIL), path);
}

void lease_release(Lease *lease)
{
    close(lease->lock);
    g_free(lease->slot);
    g_free(lease->state);
}

void pool_stop(void)
{
    g_autofree char *folder = pool_folder();
    g_autoptr(GPtrArray) sockets = list_folder(folder, ".socket", OR_EXIT);
    for (guint i = 0; i < sockets->len; i++) {
        const char *path = sockets->pdata[i];
        Lease lease = { .slot = g_strndup(path, strlen(path) - strlen(".socket")) };
        lease.lock = lock_file(lease.slot);
        if (try_connect(&lease)) lease_disconnect(&lease, FALSE);
        unlink(path);
        lease_release(&lease);
    }
}
