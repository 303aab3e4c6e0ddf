#include "toolchain.h"

#include "base/files.h"
#include "base/home.h"
#include "base/record.h"

#include <sys/stat.h>

#define NPM_INSTALLED "hardhat_test_env/node_modules/.installed"
#define PIP_INSTALLED "build/venv/.installed"

typedef struct {
    const char *name;
    const char *command[8]; /* a word with a slash is a path in the project */
    const char *installed;  /* a copy of the lockfile, made when its installation ends */
    const char *sources[6]; /* files, and folders of them */
} Worker;

/* V8's helper threads would take the core of another worker. Its stack, in KB, must fit in the one
 * that pool.c gives. Optimising solc pays only for its very hottest functions. */
static const Worker WORKERS[WORKER_KINDS] = {
    [WORKER_SOLC] = { "solc",
                      { "node", "--wasm-dynamic-tiering", "--wasm-tiering-budget=400000000",
                        "--single-threaded", "--stack-size=60000", "tools/workers/solc.js" },
                      NPM_INSTALLED,
                      { "tools/workers/solc.js", "tools/workers/serve.js" } },
    [WORKER_SLITHER] = { "slither",
                         { "build/venv/bin/python", "tools/workers/slither/worker.py" },
                         PIP_INSTALLED,
                         { "tools/workers/slither" } },
    [WORKER_HARDHAT] = { "hardhat",
                         { "node", "--expose-gc", "--single-threaded",
                           "hardhat_test_env/workers/hardhat.js" },
                         NPM_INSTALLED,
                         { "hardhat_test_env/workers", "hardhat_test_env",
                           "tools/workers/serve.js" } },
    [WORKER_FOUNDRY] = { "foundry",
                         { "node", "--single-threaded", "hardhat_test_env/workers/foundry.js" },
                         NPM_INSTALLED,
                         { "hardhat_test_env/workers/foundry.js", "hardhat_test_env/workers/edr.js",
                           "hardhat_test_env/workers/Trap.sol",
                           "hardhat_test_env/workers/SolassayVm.sol", "tools/workers/serve.js" } },
};

const char *toolchain_worker_name(WorkerKind kind)
{
    return WORKERS[kind].name;
}

GStrv toolchain_worker_command(WorkerKind kind, GError **error)
{
    g_autofree char *installed = home_path(WORKERS[kind].installed);
    g_autofree char *root = home_path(NULL);
    if (!file_exists(installed))
        return refuse_null(error, "%s is not installed; run `make` in %s", WORKERS[kind].name,
                           root);
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    for (const char *const *word = WORKERS[kind].command; *word; word++) {
        g_autofree char *full = strchr(*word, '/') ? home_path(*word) : g_strdup(*word);
        g_strv_builder_add(command, full);
    }
    return g_strv_builder_end(command);
}

GPtrArray *toolchain_worker_files(WorkerKind kind, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(files, home_path(WORKERS[kind].installed));
    for (const char *const *source = WORKERS[kind].sources; *source; source++) {
        g_autofree char *path = home_path(*source);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            g_ptr_array_add(files, g_steal_pointer(&path));
            continue;
        }
        GPtrArray *inside = list_folder(path, kind == WORKER_SLITHER ? ".py" : ".js", error);
        if (!inside) return NULL;
        g_ptr_array_extend_and_steal(files, inside);
    }
    return g_steal_pointer(&files);
}

char *toolchain_state(WorkerKind kind, GError **error)
{
    g_autoptr(GPtrArray) files = toolchain_worker_files(kind, error);
    if (!files) return NULL;
    GString *state = g_string_new(NULL);
    for (guint i = 0; i < files->len; i++) {
        struct stat status = { 0 };
        stat(files->pdata[i], &status);
        g_string_append_printf(state, "%ld.%ld ", status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    }
    return g_string_free(state, FALSE);
}

char *toolchain_npm_version(const char *package, GError **error)
{
    g_autofree char *path = home_path("hardhat_test_env/package.json");
    json_auto_t *manifest = json_load_file(path, 0, NULL);
    const char *version = get_string(json_object_get(manifest, "dependencies"), package);
    if (!*version) return refuse_null(error, "%s: does not pin %s", path, package);
    return g_strdup(version);
}

char *toolchain_pip_version(const char *package, GError **error)
{
    g_autofree char *path = home_path("tools/workers/slither/requirements.txt");
    g_autofree char *pin = g_strconcat("\n", package, "==", NULL);
    g_autoptr(GString) requirements = read_bytes(path, error);
    if (!requirements) return NULL;
    const char *line = strstr(requirements->str, pin);
    if (!line) return refuse_null(error, "%s: does not pin %s", path, package);
    line += strlen(pin);
    return g_strndup(line, strcspn(line, "\n"));
}

json_t *toolchain_detectors(GError **error)
{
    g_autofree char *path = home_path("tools/workers/slither/detectors.json");
    json_auto_t *catalogue = record_read(path, "a list of detectors", "detectors", error);
    return json_incref(json_object_get(catalogue, "detectors"));
}
