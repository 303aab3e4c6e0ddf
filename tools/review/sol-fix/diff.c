#include "diff.h"

#include "base/error.h"
#include "base/files.h"
#include "base/slots.h"

#include <sys/wait.h>

#define BOM "\xEF\xBB\xBF"

/* With the line ends and BOM of the file, so that untouched lines stay out of the diff. */
static void write_like(const char *copy, const char *text, const char *path)
{
    g_autoptr(GString) saved = read_bytes(path, OR_EXIT);
    g_autoptr(GString) bytes = g_string_new(text);
    if (strstr(saved->str, "\r\n")) g_string_replace(bytes, "\n", "\r\n", 0);
    if (g_str_has_prefix(saved->str, BOM)) g_string_prepend(bytes, BOM);
    write_bytes(copy, bytes->str, bytes->len, OR_EXIT);
}

char *diff_of(const char *path, const char *name, const char *text)
{
    g_autofree char *copy = scratch_path("patched.sol", OR_EXIT);
    write_like(copy, text, path);
    /* git reads a name with spaces up to a tab. */
    const char *end = strchr(name, ' ') ? "\t" : "";
    g_autofree char *old = g_strconcat("a/", name, end, NULL),
                    *new = g_strconcat("b/", name, end, NULL);
    const char *command[] = { "diff", "-u", "--label", old, "--label", new, path, copy, NULL };
    g_autofree char *diff = NULL, *complaint = NULL;
    int status = 0;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &diff,
                      &complaint, &status, &error))
        fail("%s", error->message);
    if (!WIFEXITED(status)) fail("%s: diff was killed by signal %d", path, WTERMSIG(status));
    /* 1 only says that the files differ. */
    if (WEXITSTATUS(status) > 1) fail("%s: diff failed: %.300s", path, complaint);
    return g_steal_pointer(&diff);
}
