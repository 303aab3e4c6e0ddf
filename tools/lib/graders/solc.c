#include "solc.h"

#include "base/files.h"
#include "base/home.h"
#include "base/pattern.h"
#include "base/process.h"
#include "base/slots.h"
#include "toolchain.h"

#include <unistd.h>

static char *output_of(const char *const *command, const char *purpose, GError **error)
{
    g_autoptr(GError) cause = NULL;
    char *out = process_output(command, &cause);
    if (!out) pass_on(error, cause, purpose);
    return out;
}

static gboolean npm_install(const char *version, const char *prefix, GError **error)
{
    g_autofree char *package = g_strconcat("solc@", version, NULL);
    g_autofree char *purpose = g_strconcat("cannot install ", package, NULL);
    g_autofree char *cache = home_cache_path("npm");
    warning("installing %s from npm", package);
    const char *command[] = {
        "npm",      "install", "--ignore-scripts", "--no-audit", "--loglevel=error",
        "--prefix", prefix,    "--cache",          cache,        package,
        NULL
    };
    g_autofree char *log = output_of(command, purpose, error);
    return log != NULL;
}

static gboolean install_once(const char *version, const char *prefix, GError **error)
{
    g_autofree char *mark = g_build_filename(prefix, ".installed", NULL);
    if (file_exists(mark)) return TRUE;
    g_autofree char *lock_path = g_build_filename(prefix, ".lock", NULL);
    int lock = make_folder(prefix, error) ? lock_file(lock_path, error) : -1;
    if (lock < 0) return FALSE;
    gboolean installed =
        file_exists(mark) || (npm_install(version, prefix, error) && write_text(mark, "", error));
    close(lock);
    return installed;
}

char *solc_package(const char *version, GError **error)
{
    g_autofree char *pinned = toolchain_npm_version("solc", error);
    if (!pinned) return NULL;
    if (g_str_equal(version, pinned)) return home_path("hardhat_test_env/node_modules/solc");
    g_autofree char *compilers = home_cache_path("solc");
    g_autofree char *prefix = g_build_filename(compilers, version, NULL);
    if (!install_once(version, prefix, error)) return NULL;
    return g_build_filename(prefix, "node_modules", "solc", NULL);
}

char *solc_native_path(const char *program, GError **error)
{
    g_autofree char *path = g_find_program_in_path(program);
    if (!path) return refuse_null(error, "%s: not a program that can be run", program);
    return g_canonicalize_filename(path, NULL);
}

char *solc_native_version(const char *program, GError **error)
{
    static Pattern version = { .source = "\\b0\\.[4-9]\\.\\d{1,3}\\b" };
    g_autofree char *path = solc_native_path(program, error);
    g_autofree char *banner =
        path ? output_of((const char *[]){ path, "--version", NULL }, program, error) : NULL;
    if (!banner) return NULL;
    Match match;
    if (!pattern_find(&version, banner, strlen(banner), 0, &match))
        return refuse_null(error, "%s: --version names no Solidity version", program);
    return match_text(&match, banner, 0);
}
