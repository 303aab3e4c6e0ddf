#include "home.h"

#include "files.h"

#ifndef SOLASSAY_ROOT_FROM_BIN
#define SOLASSAY_ROOT_FROM_BIN ".."
#endif

char *home_program(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_assert(program && "solassay needs Linux with /proc");
    g_autofree char *bin = g_path_get_dirname(program);
    return g_build_filename(bin, name, NULL);
}

char *home_path(const char *relative)
{
    g_autofree char *bin = home_program(NULL);
    g_autofree char *root = g_canonicalize_filename(SOLASSAY_ROOT_FROM_BIN, bin);
    return g_build_filename(root, relative, NULL);
}

char *home_cache_path(const char *name)
{
    g_autofree char *marker = home_path(".installation"), *build = home_path("build");
    return file_exists(marker) ? g_build_filename(g_get_user_cache_dir(), "solassay", name, NULL)
                               : g_build_filename(build, name, NULL);
}
