#include "solc.h"

#include "base/files.h"
#include "base/home.h"
#include "base/pattern.h"
#include "base/process.h"
#include "base/slots.h"
#include "solidity/pragma.h"
#include "toolchain.h"

#include <unistd.h>

/* Every release that knows `pragma solidity`, newest first, as solc_version_number writes them. */
static const struct {
    int last, first;
} SERIES[] = { { 8999, 8000 }, { 7006, 7000 }, { 6012, 6000 }, { 5017, 5000 }, { 4026, 4000 } };

#define FIRST_WITH_STANDARD_JSON "0.4.11"

/* Where npm's package of the same number is not that compiler: the one that is, if any. */
static const struct {
    const char *version, *package;
} MISNUMBERED[] = {
    { "0.4.12", NULL },
    { "0.8.1", NULL },
    { "0.8.7", "0.8.7-fixed" },
    { "0.8.14", "0.8.14-fixed" },
};

/* The version of the npm package that holds a compiler, or NULL. */
static const char *package_of(const char *version)
{
    for (gsize i = 0; i < G_N_ELEMENTS(MISNUMBERED); i++)
        if (g_str_equal(version, MISNUMBERED[i].version)) return MISNUMBERED[i].package;
    return solc_version_number(version) < solc_version_number(FIRST_WITH_STANDARD_JSON) ? NULL
                                                                                        : version;
}

gboolean solc_can_be_had(const char *version, GError **error)
{
    return package_of(version) ||
           refuse(error, "npm has no usable solc %s; give a native one with SOLC or --solc",
                  version);
}

char *solc_newest(const json_t *ranges, const char *subject, GError **error)
{
    g_autofree char *pinned = toolchain_npm_version("solc", error);
    if (!pinned) return NULL;
    g_autofree char *missing = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(SERIES); i++)
        for (int number = MIN(SERIES[i].last, solc_version_number(pinned));
             number >= SERIES[i].first; number--) {
            g_autofree char *version = g_strdup_printf("0.%d.%d", number / 1000, number % 1000);
            if (!pragmas_allow(ranges, version)) continue;
            if (package_of(version)) return g_steal_pointer(&version);
            if (!missing) missing = g_steal_pointer(&version);
        }
    if (!missing) return g_steal_pointer(&pinned);
    return refuse_null(error, "%s: its pragmas need solc %s, of which npm has no usable build",
                       subject, missing);
}

static char *output_of(const char *const *command, const char *purpose, GError **error)
{
    g_autoptr(GError) cause = NULL;
    char *out = process_output(command, &cause);
    if (!out) pass_on(error, cause, purpose);
    return out;
}

static gboolean npm_install(const char *version, const char *prefix, GError **error)
{
    g_autofree char *package = g_strconcat("solc@", package_of(version), NULL);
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

/* The mark comes last, so that an installation that was cut short is made again. */
static gboolean install(const char *version, const char *prefix, GError **error)
{
    const char *const parts[] = { ".installed", "node_modules", "package.json", "package-lock.json",
                                  NULL };
    for (const char *const *part = parts; *part; part++) {
        g_autofree char *path = g_build_filename(prefix, *part, NULL);
        remove_tree(path);
    }
    g_autofree char *mark = g_build_filename(prefix, ".installed", NULL);
    return npm_install(version, prefix, error) && write_text(mark, "", error);
}

/* What to ask of a worker. */
typedef struct {
    const char *version;
    const json_t *input;
    const Limits *limits;
    const char *subject;
} Order;

/* kind is "package" or "native". If what is at path is not the version ordered, it compiles
 * nothing: returns NULL, and sets impostor. */
static Job *run_at(const Order *order, const char *kind, const char *path, GError **impostor,
                   GError **error)
{
    json_auto_t *request =
        json_pack("{ss ss sO}", kind, path, "version", order->version, "input", order->input);
    g_autofree char *text = json_text(request);
    g_autoptr(Job) job = job_run(WORKER_SOLC, order->limits, text, order->subject, error);
    const char *found = job ? get_string(json_array_get(job->events, 0), "impostor") : "";
    if (!*found) return g_steal_pointer(&job);
    return refuse_null(impostor, "%s: should be solc %s, but %s", path, order->version, found);
}

static Job *run_cached(const Order *order, GError **error)
{
    g_autofree char *compilers = home_cache_path("solc");
    g_autofree char *prefix = g_build_filename(compilers, order->version, NULL),
                    *package = g_build_filename(prefix, "node_modules", "solc", NULL),
                    *mark = g_build_filename(prefix, ".installed", NULL),
                    *lock_path = g_build_filename(prefix, ".lock", NULL);
    g_autoptr(GError) impostor = NULL;
    if (file_exists(mark)) {
        Job *job = run_at(order, "package", package, &impostor, error);
        if (!impostor) return job;
        g_clear_error(&impostor);
    }
    int lock = make_folder(prefix, error) ? lock_file(lock_path, error) : -1;
    if (lock < 0) return NULL;
    /* Another client may have put the right one there while this one waited. */
    gboolean present = file_exists(mark);
    Job *job = present ? run_at(order, "package", package, &impostor, error) : NULL;
    if (impostor) warning("%s", impostor->message);
    if ((impostor || !present) && install(order->version, prefix, error))
        job = run_at(order, "package", package, error, error);
    close(lock);
    return job;
}

Job *solc_run(const char *native, const char *version, const json_t *input, const Limits *limits,
              const char *subject, GError **error)
{
    const Order order = { version, input, limits, subject };
    if (native) {
        g_autofree char *program = solc_native_path(native, error);
        return program ? run_at(&order, "native", program, error, error) : NULL;
    }
    g_autofree char *pinned = toolchain_npm_version("solc", error);
    if (!pinned || !solc_can_be_had(version, error)) return NULL;
    if (!g_str_equal(version, pinned)) return run_cached(&order, error);
    g_autofree char *package = home_path("hardhat_test_env/node_modules/solc");
    return run_at(&order, "package", package, error, error);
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
