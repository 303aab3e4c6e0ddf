#include "diff.h"

#include "base/error.h"
#include "base/files.h"
#include "base/slots.h"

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
    g_autofree char *copy = scratch_path("patched.sol");
    write_like(copy, text, path);
    /* git reads a name with spaces up to a tab. */
    const char *end = strchr(name, ' ') ? "\t" : "";
    g_autofree char *old = g_strconcat("a/", name, end, NULL),
                    *new = g_strconcat("b/", name, end, NULL);
    const char *command[] = { "diff", "-u", "--label", old, "--label", new, path, copy, NULL };
    char *diff = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &diff, NULL,
                      NULL, &error))
        fail("%s", error->message);
    return diff;
}
