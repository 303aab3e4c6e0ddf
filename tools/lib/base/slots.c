#include "slots.h"

#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

char *runtime_path(const char *name, GError **error)
{
    g_autofree char *relative = g_strdup_printf("%s/solassay-%u", g_get_tmp_dir(), geteuid());
    g_autofree char *folder = g_canonicalize_filename(relative, NULL);
    struct stat status;
    if ((mkdir(folder, 0700) != 0 && errno != EEXIST) || lstat(folder, &status) != 0)
        return refuse_null(error, "%s: %s", folder, g_strerror(errno));
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid() || (status.st_mode & 077))
        return refuse_null(error, "%s: not a private folder of this user; remove it, or set TMPDIR",
                           folder);
    return g_build_filename(folder, name, NULL);
}

static char *scratch;

static __attribute__((destructor)) void remove_scratch(void)
{
    if (scratch) remove_tree(scratch);
}

char *scratch_path(const char *name, GError **error)
{
    if (!scratch) {
        g_autofree char *folder = runtime_path("scratch-XXXXXX", error);
        if (!folder) return NULL;
        if (!g_mkdtemp(folder)) return refuse_null(error, "%s: %s", folder, g_strerror(errno));
        scratch = g_steal_pointer(&folder);
    }
    return g_build_filename(scratch, name, NULL);
}

char *scratch_unique(GError **error)
{
    static gint serial;
    g_autofree char *name = g_strdup_printf("%d", g_atomic_int_add(&serial, 1));
    return scratch_path(name, error);
}

static int open_lock(const char *path)
{
    return open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}

static int give_up(int fd, const char *path, GError **error)
{
    refuse_errno(error, path);
    if (fd >= 0) close(fd);
    return -1;
}

int lock_file(const char *path, GError **error)
{
    int fd = open_lock(path);
    return fd >= 0 && flock(fd, LOCK_EX) == 0 ? fd : give_up(fd, path, error);
}

/* Each waiter locks the byte at its arrival time, then waits for all the bytes before it. */
static int wait_for_turn(const char *prefix, GError **error)
{
    g_autofree char *path = g_strconcat(prefix, ".queue", NULL);
    int fd = open_lock(path);
    off_t now = g_get_monotonic_time();
    struct flock mine = { .l_type = F_WRLCK, .l_start = now, .l_len = 1 };
    struct flock earlier = { .l_type = F_RDLCK, .l_len = now };
    if (fd < 0 || fcntl(fd, F_OFD_SETLKW, &mine) != 0 || fcntl(fd, F_OFD_SETLKW, &earlier) != 0)
        return give_up(fd, path, error);
    return fd;
}

int slot_acquire(const char *prefix, int count, int *number, GError **error)
{
    int turn = wait_for_turn(prefix, error);
    if (turn < 0) return -1;
    for (gulong pause = 500;; pause = MIN(pause + 100, 10000)) {
        for (*number = 0; *number < count; ++*number) {
            g_autofree char *path = g_strdup_printf("%s.%d", prefix, *number);
            int fd = open_lock(path);
            if (fd < 0) return give_up(turn, path, error);
            if (flock(fd, LOCK_EX | LOCK_NB) == 0) {
                close(turn);
                return fd;
            }
            close(fd);
        }
        g_usleep(pause);
    }
}
