#include "glob.h"

#include "pattern.h"

#include <fnmatch.h>

gboolean glob_matches(const char *glob, const char *name, gboolean stars_cross)
{
    static Pattern padding = { .source = "^(?:\\./)++|/++\\z" };
    static Pattern any_folders = { .source = "(?<![^/])\\*\\*/" };
    g_autofree char *pattern = pattern_replace(&padding, glob, "");
    g_autofree char *shallow = pattern_replace(&any_folders, pattern, "");
    int flags = FNM_LEADING_DIR | (stars_cross || strstr(pattern, "**") ? 0 : FNM_PATHNAME);
    if (!name) return FALSE;
    if (g_str_equal(pattern, name) || fnmatch(pattern, name, flags) == 0 ||
        fnmatch(shallow, name, flags) == 0)
        return TRUE;
    const char *slash = strchr(name, '/');
    return slash && !g_str_has_prefix(glob, "./") && !strchr(pattern, '/') &&
           glob_matches(glob, slash + 1, stars_cross);
}
