#include "solc.h"

#include "base/error.h"
#include "base/files.h"
#include "base/home.h"
#include "base/pattern.h"
#include "base/process.h"
#include "base/slots.h"
#include "toolchain.h"

#include <unistd.h>

static char *output_of(const char *const *command, const char *purpose)
{
    g_autoptr(GError) error = NULL;
    char *out = process_output(command, &error);
    if (!out) fail("%s: %s", purpose, error->message);
    return out;
}

static void install(const char *version, const char *prefix)
{
    g_autofree char *installed = g_build_filename(prefix, ".installed", NULL);
    if (file_exists(installed)) return;
    make_folder(prefix, OR_EXIT);
    g_autofree char *lock_path = g_build_filename(prefix, ".lock", NULL);
    int lock = lock_file(lock_path);
    if (!file_exists(installed)) {
        g_autofree char *package = g_strconcat("solc@", version, NULL);
        g_autofree char *purpose = g_strconcat("cannot install ", package, NULL);
        g_autofree char *cache = home_cache_path("npm");
        warning("installing %s from npm", package);
        g_free(output_of((const char *[]){ "npm", "install", "--ignore-scripts", "--no-audit",
                                           "--loglevel=error", "--prefix", prefix, "--cache", cache,
                                           package, NULL },
                         purpose));
        write_text(installed, "", OR_EXIT);
    }
    close(lock);
}

char *solc_package(const char *version)
{
    g_autofree char *pinned = toolchain_npm_version("solc");
    if (g_str_equal(version, pinned)) return home_path("hardhat_test_env/node_modules/solc");
    g_autofree char *compilers = home_cache_path("solc");
    g_autofree char *prefix = g_build_filename(compilers, version, NULL);
    install(version, prefix);
    return g_build_filename(prefix, "node_modules", "solc", NULL);
}

char *solc_native_path(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);
    if (!path) fail("%s: not a program that can be run", program);
    return g_canonicalize_filename(path, NULL);
}

char *solc_native_version(const char *program)
{
    static Pattern version = { .source = "\\b0\\.[4-9]\\.\\d{1,3}\\b" };
    g_autofree char *path = solc_native_path(program);
    g_autofree char *banner = output_of((const char *[]){ path, "--version", NULL }, program);
    Match match;
    if (!pattern_find(&version, banner, strlen(banner), 0, &match))
        fail("%s: --version names no Solidity version", program);
    return match_text(&match, banner, 0);
}
