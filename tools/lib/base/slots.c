#include "slots.h"

#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

char *runtime_path(const char *name)
{
    g_autofree char *relative = g_strdup_printf("%s/solassay-%u", g_get_tmp_dir(), geteuid());
    g_autofree char *folder = g_canonicalize_filename(relative, NULL);
    struct stat status;
    if ((mkdir(folder, 0700) != 0 && errno != EEXIST) || lstat(folder, &status) != 0)
        fail("%s: %s", folder, g_strerror(errno));
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid() || (status.st_mode & 077))
        fail("%s: not a private folder of this user; remove it, or set TMPDIR", folder);
    return g_build_filename(folder, name, NULL);
}

static char *scratch;

static __attribute__((destructor)) void remove_scratch(void)
{
    if (scratch) remove_tree(scratch);
}

char *scratch_path(const char *name)
{
    if (!scratch && !g_mkdtemp(scratch = runtime_path("scratch-XXXXXX")))
        fail("%s: %s", scratch, g_strerror(errno));
    return g_build_filename(scratch, name, NULL);
}

static int open_lock(const char *path)
{
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0) fail("%s: %s", path, g_strerror(errno));
    return fd;
}

int lock_file(const char *path)
{
    int fd = open_lock(path);
    if (flock(fd, LOCK_EX) != 0) fail("%s: %s", path, g_strerror(errno));
    return fd;
}

/* Each waiter locks the byte at its arrival time, then waits for all the bytes before it. */
static int wait_for_turn(const char *prefix)
{
    g_autofree char *path = g_strconcat(prefix, ".queue", NULL);
    int fd = open_lock(path);
    off_t now = g_get_monotonic_time();
    struct flock mine = { .l_type = F_WRLCK, .l_start = now, .l_len = 1 };
    struct flock earlier = { .l_type = F_RDLCK, .l_len = now };
    if (fcntl(fd, F_OFD_SETLKW, &mine) != 0 || fcntl(fd, F_OFD_SETLKW, &earlier) != 0)
        fail("%s: %s", path, g_strerror(errno));
    return fd;
}

int slot_acquire(const char *prefix, int count, int *number)
{
    int turn = wait_for_turn(prefix);
    for (gulong pause = 500;; pause = MIN(pause + 100, 10000)) {
        for (*number = 0; *number < count; ++*number) {
            g_autofree char *path = g_strdup_printf("%s.%d", prefix, *number);
            int fd = open_lock(path);
            if (flock(fd, LOCK_EX | LOCK_NB) == 0) {
                close(turn);
                return fd;
            }
            close(fd);
        }
        g_usleep(pause);
    }
}
