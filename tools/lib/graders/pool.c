#include "pool.h"

#include "base/files.h"
#include "base/home.h"
#include "base/record.h"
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

enum { LISTENER_FD = 3, LOG_TAIL = 400, STACK_BYTES = 64 * MEGABYTE };

static char *pool_folder(GError **error)
{
    g_autofree char *root = home_path(NULL);
    /* Slurm ends a job's processes with it, so no other job may be using them. */
    g_autofree char *owner = g_strconcat(root, g_getenv("SLURM_JOB_ID"), NULL);
    g_autofree char *hash = text_sha256(owner);
    g_autofree char *name = g_strdup_printf("workers-%.12s", hash);
    g_autofree char *folder = runtime_path(name, error);
    return folder && make_folder(folder, error) ? g_steal_pointer(&folder) : NULL;
}

/* Binds or connects through a descriptor of the folder: a socket's path is limited to 107 bytes.
 * On failure, -1 with errno set. */
static int slot_socket(const char *slot, gboolean listener)
{
    g_autofree char *folder = g_path_get_dirname(slot);
    int folder_fd = open(folder, O_PATH | O_CLOEXEC);
    if (folder_fd < 0) return -1;
    struct sockaddr_un address = { .sun_family = AF_UNIX };
    g_snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d%s.socket", folder_fd,
               strrchr(slot, '/'));
    if (listener) unlink(address.sun_path);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd >= 0 &&
        (listener ? bind : connect)(fd, (struct sockaddr *)&address, sizeof address) != 0) {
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
    if (getsockopt(lease->connection, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0) {
        close(lease->connection);
        return FALSE;
    }
    lease->pid = peer.pid;
    return TRUE;
}

/* Runs in the worker before exec. Listening here makes it the socket's peer, so that a client
 * learns from the kernel which process to watch. */
static void become_worker(gpointer listener)
{
    setsid(); /* Ctrl-C is for make */
    setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
    /* solc and Slither recurse as deep as the source is nested. */
    struct rlimit stack = { 0 };
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = MIN(stack.rlim_max, STACK_BYTES);
    setrlimit(RLIMIT_STACK, &stack);
    /* Hardhat's threads wake each other for every request; so they take turns without preempting.
     */
    sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){ 0 });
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

static gboolean spawn_worker(const Lease *lease, char **command, int log, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(lease->slot);
    g_auto(GStrv) environment = worker_environment(folder);
    int listener = slot_socket(lease->slot, TRUE), target = LISTENER_FD;
    if (listener < 0) return refuse(error, "%s.socket: %s", lease->slot, g_strerror(errno));
    g_autoptr(GError) cause = NULL;
    /* GLib closes every other descriptor, such as make's pipes. */
    g_spawn_async_with_pipes_and_fds(folder, (const char **)command, (const char **)environment,
                                     G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                                     become_worker, GINT_TO_POINTER(LISTENER_FD), -1, -1, log,
                                     &listener, &target, 1, NULL, NULL, NULL, NULL, &cause);
    close(listener);
    return !cause || pass_on(error, cause, command[0]);
}

static gboolean start_worker(const Lease *lease, GError **error)
{
    g_auto(GStrv) command = toolchain_worker_command(lease->kind, error);
    if (!command) return FALSE;
    g_autofree char *log_path = g_strconcat(lease->slot, ".log", NULL);
    int log = open(log_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (log < 0) return refuse_errno(error, log_path);
    gboolean started = spawn_worker(lease, command, log, error);
    close(log);
    return started;
}

/* A slot's lock file holds its worker's toolchain while that is idle, and nothing during a job:
 * a worker that is outdated and one whose client died are replaced alike. */
static gboolean mark_slot(const Lease *lease, const char *state)
{
    return ftruncate(lease->lock, 0) == 0 && pwrite(lease->lock, state, strlen(state), 0) >= 0;
}

Lease *lease_acquire(WorkerKind kind, GError **error)
{
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    g_autofree char *folder = pool_folder(error);
    if (!folder) return NULL;
    g_autofree char *prefix = g_build_filename(folder, toolchain_worker_name(kind), NULL);
    int number = 0, lock = slot_acquire(prefix, count, &number, error);
    if (lock < 0) return NULL;
    g_autoptr(Lease) lease = g_new(Lease, 1);
    *lease = (Lease){ .kind = kind,
                      .slot = g_strdup_printf("%s.%d", prefix, number),
                      .state = toolchain_state(kind, error),
                      .lock = lock };
    return lease->state ? g_steal_pointer(&lease) : NULL;
}

gboolean lease_connect(Lease *lease, GError **error)
{
    gboolean reusable = file_holds(lease->slot, lease->state);
    if (!mark_slot(lease, "")) return refuse_errno(error, lease->slot);
    if (try_connect(lease)) {
        if (reusable) return TRUE;
        lease_disconnect(lease, FALSE);
    }
    if (!start_worker(lease, error)) return FALSE;
    if (try_connect(lease)) return TRUE;
    g_autofree char *log = lease_log(lease);
    return refuse(error, "the %s worker did not start: %s", toolchain_worker_name(lease->kind),
                  log);
}

void lease_disconnect(Lease *lease, gboolean keep_worker)
{
    gboolean kept = keep_worker && mark_slot(lease, lease->state);
    if (!kept && lease->pid > 1) kill(-lease->pid, SIGKILL);
    close(lease->connection);
}

char *lease_log(const Lease *lease)
{
    g_autofree char *path = g_strconcat(lease->slot, ".log", NULL);
    g_autoptr(GError) unreadable = NULL;
    g_autoptr(GString) log = read_bytes(path, &unreadable);
    if (!log) return g_strdup(unreadable->message);
    return g_strdup_printf("%s (%s)", log->str + log->len - MIN(log->len, LOG_TAIL), path);
}

void lease_release(Lease *lease)
{
    close(lease->lock);
    g_free(lease->slot);
    g_free(lease->state);
    g_free(lease);
}

gboolean pool_stop(GError **error)
{
    g_autofree char *folder = pool_folder(error);
    g_autoptr(GPtrArray) sockets = folder ? list_folder(folder, ".socket", error) : NULL;
    if (!sockets) return FALSE;
    FOR_EACH (const char, path, sockets) {
        g_autofree char *slot = g_strndup(path, strlen(path) - strlen(".socket"));
        Lease lease = { .slot = slot, .lock = lock_file(slot, error) };
        if (lease.lock < 0) return FALSE;
        if (try_connect(&lease)) lease_disconnect(&lease, FALSE);
        unlink(path);
        close(lease.lock);
    }
    return TRUE;
}
