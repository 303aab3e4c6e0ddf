#include "diff.h"

#include "files.h"
#include "process.h"
#include "slots.h"

#include <sys/wait.h>
#include <unistd.h>

#define BOM "\xEF\xBB\xBF"

/* patch is given copies with plain line ends, as it is strict about those. */
char *diff_apply(const char *text, const char *name, const char *diff, const char *path,
                 GError **error)
{
    g_autofree char *text_copy = scratch_unique(error);
    g_autofree char *diff_copy = g_strconcat(text_copy, ".patch", NULL);
    if (!text_copy || !write_text(text_copy, text, error) || !write_text(diff_copy, diff, error))
        return NULL;
    char *patched = process_output((const char *[]){ "patch", "--force", "--reject-file=-", "-o",
                                                     "-", "-i", diff_copy, text_copy, NULL },
                                   NULL);
    unlink(text_copy);
    unlink(diff_copy);
    return patched ? patched
                   : refuse_null(error, "%s: does not apply to %s; make it again with diff -u",
                                 path, name);
}

/* With the line ends and BOM of the file, so that untouched lines stay out of the diff. */
static gboolean write_like(const char *copy, const char *text, const char *path, GError **error)
{
    g_autoptr(GString) saved = read_bytes(path, error);
    if (!saved) return FALSE;
    g_autoptr(GString) bytes = g_string_new(text);
    if (strstr(saved->str, "\r\n")) g_string_replace(bytes, "\n", "\r\n", 0);
    if (g_str_has_prefix(saved->str, BOM)) g_string_prepend(bytes, BOM);
    return write_bytes(copy, bytes->str, bytes->len, error);
}

char *diff_of(const char *path, const char *name, const char *text, GError **error)
{
    g_autofree char *copy = scratch_path("patched.sol", error);
    if (!copy || !write_like(copy, text, path, error)) return NULL;
    /* git reads a name with spaces up to a tab. */
    const char *end = strchr(name, ' ') ? "\t" : "";
    g_autofree char *old = g_strconcat("a/", name, end, NULL),
                    *new = g_strconcat("b/", name, end, NULL);
    const char *command[] = { "diff", "-u", "--label", old, "--label", new, path, copy, NULL };
    g_autofree char *diff = NULL, *complaint = NULL;
    int status = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &diff,
                      &complaint, &status, &cause))
        return refuse_null(error, "%s", cause->message);
    if (!WIFEXITED(status))
        return refuse_null(error, "%s: diff was killed by signal %d", path, WTERMSIG(status));
    /* 1 only says that the files differ. */
    if (WEXITSTATUS(status) > 1)
        return refuse_null(error, "%s: diff failed: %.300s", path, complaint);
    return g_steal_pointer(&diff);
}
