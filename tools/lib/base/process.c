#include "process.h"

#include <sys/wait.h>

char *process_output(const char *const *command, GError **error)
{
    g_autofree char *out = NULL, *err = NULL;
    g_autoptr(GError) cause = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                      &status, &cause)) {
        pass_on(error, cause, NULL);
        return NULL;
    }
    if (status == 0) return g_steal_pointer(&out);
    refuse(error, "%s failed: %.300s", command[0], err);
    return NULL;
}

int process_run(char **command, GError **error)
{
    g_autoptr(GError) cause = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                      &cause))
        pass_on(error, cause, NULL);
    else if (!WIFEXITED(status))
        refuse(error, "%s: killed by signal %d", command[0], WTERMSIG(status));
    return cause || !WIFEXITED(status) ? -1 : WEXITSTATUS(status);
}
