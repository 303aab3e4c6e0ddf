#include "process.h"

#include "cli.h"

#include <sys/wait.h>

char *process_output(const char *const *command, GError **error)
{
    g_autofree char *out = NULL, *err = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                      &status, error))
        return NULL;
    if (status == 0) return g_steal_pointer(&out);
    refuse(error, "%s failed: %.300s", command[0], err);
    return NULL;
}

int process_run(char **command)
{
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                      &error))
        fail("%s", error->message);
    if (!WIFEXITED(status)) fail("%s: killed by signal %d", command[0], WTERMSIG(status));
    return WEXITSTATUS(status);
}
