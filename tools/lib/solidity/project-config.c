#include "project-config.h"

#include "base/error.h"
#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "pragma.h"

enum { MAX_LIBRARY_DEPTH = 3 };

static const char *const CONFIGS[] = { "foundry.toml",
                                       "hardhat.config.ts",
                                       "hardhat.config.js",
                                       "hardhat.config.cjs",
                                       "hardhat.config.cts",
                                       "hardhat.config.mjs",
                                       NULL };
static const char *const ROOT_MARKS[] = { "remappings.txt", "slither.config.json", "package.json",
                                          ".git", NULL };

/* The first of these files in the nearest folder that has one, within one package and repository.
 */
static char *find_upwards(const char *start, const char *const *names)
{
    g_autofree char *folder = g_strdup(start);
    for (; *folder && !g_str_has_suffix(folder, "/node_modules"); *strrchr(folder, '/') = '\0') {
        for (const char *const *name = names; *name; name++) {
            g_autofree char *path = g_build_filename(folder, *name, NULL);
            if (file_exists(path)) return g_steal_pointer(&path);
        }
        g_autofree char *repository = g_build_filename(folder, ".git", NULL);
        if (file_exists(repository)) break;
    }
    return NULL;
}

static json_t *read_config(const char *path, gboolean essential)
{
    g_autofree char *reader = home_path("tools/workers/read-config.js");
    g_autoptr(GError) error = NULL;
    g_autofree char *text = process_output((const char *[]){ "node", reader, path, NULL }, &error);
    if (error && essential) fail("%s: %s", path, error->message);
    if (error) warning("%s: %s; the pragmas choose the compiler instead", path, error->message);
    return text ? json_parse(text, strlen(text)) : NULL;
}

static char *folder_in(const Project *project, const json_t *setting, const char *usual)
{
    const char *name = json_string_value(setting);
    return g_canonicalize_filename(name ? name : usual, project->root);
}

static void add_remappings(Project *project, const json_t *setting, const char *folder)
{
    FOR_EACH_ITEM (item, setting) add_remappings(project, item, folder);
    g_auto(GStrv) lines =
        g_strsplit(json_is_string(setting) ? json_string_value(setting) : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        char *target = strchr(g_strstrip(*line), '=');
        if (!target) continue;
        *target++ = '\0';
        g_autofree char *path = g_canonicalize_filename(target, folder);
        gboolean is_folder = g_str_has_suffix(*line, "/") || g_str_has_suffix(target, "/");
        json_array_append_new(project->remappings,
                              json_sprintf("%s=%s%s", *line, path, is_folder ? "/" : ""));
    }
}

static void add_remappings_file(Project *project, const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "remappings.txt", NULL);
    g_autofree char *text = file_exists(path) ? text_read(path, NULL, OR_EXIT) : NULL;
    json_auto_t *lines = json_string(text);
    add_remappings(project, lines, folder);
}

/* What Foundry works out for itself. A guess is used only where the file exists. */
static void add_library_remappings(Project *project, const char *libraries, int depth)
{
    if (depth == MAX_LIBRARY_DEPTH || !g_file_test(libraries, G_FILE_TEST_IS_DIR)) return;
    g_autoptr(GPtrArray) folders = list_folder(libraries, "", OR_EXIT);
    for (guint i = 0; i < folders->len; i++) {
        const char *folder = folders->pdata[i], *name = strrchr(folder, '/') + 1;
        json_auto_t *guesses = json_sprintf("%s/=src\n%s/=contracts\n%s/=.", name, name, name);
        add_remappings(project, guesses, folder);
        add_remappings_file(project, folder);
        g_autofree char *nested = g_build_filename(folder, "lib", NULL);
        add_library_remappings(project, nested, depth + 1);
    }
}

static void configure_foundry(Project *project, const json_t *config)
{
    const json_t *profiles = json_object_get(config, "profile");
    json_auto_t *profile = json_object();
    json_object_update(profile, json_object_get(profiles, "default"));
    json_object_update(profile, json_object_get(profiles, g_getenv("FOUNDRY_PROFILE")));
    g_autofree char *usual = folder_in(project, NULL, "src");
    project->sources = folder_in(project, json_object_get(profile, "src"),
                                 file_exists(usual) ? "src" : "contracts");
    project->tests = folder_in(project, json_object_get(profile, "test"), "test");
    add_remappings(project, json_object_get(profile, "remappings"), project->root);
    if (json_is_array(json_object_get(profile, "libs")))
        json_array_extend(project->libraries, json_object_get(profile, "libs"));
    else
        json_array_append_new(project->libraries, json_string("lib"));

    const char *version =
        get_string(profile, json_object_get(profile, "solc") ? "solc" : "solc_version");
    json_int_t runs = get_integer(profile, "optimizer_runs");
    gboolean via_ir = get_boolean(profile, "via_ir") || get_boolean(profile, "via-ir");
    const json_t *optimizer = json_object_get(profile, "optimizer");
    json_array_append_new(project->compilers,
                          json_pack("{ss* s{s{sb sI} sO* sO*}}", "version",
                                    solc_version_number(version) < 0 ? NULL : version, "settings",
                                    "optimizer", "enabled",
                                    optimizer ? json_is_true(optimizer) : runs > 0, "runs",
                                    runs ? runs : 200, "viaIR", via_ir ? json_true() : NULL,
                                    "evmVersion", json_object_get(profile, "evm_version")));
}

static void add_hardhat_compilers(Project *project, const json_t *solidity)
{
    if (json_is_string(solidity))
        json_array_append_new(project->compilers, json_pack("{sO}", "version", solidity));
    if (json_object_get(solidity, "version"))
        json_array_append(project->compilers, (json_t *)solidity);
    json_object_update(project->overrides, json_object_get(solidity, "overrides"));
    FOR_EACH_ITEM (item, solidity) add_hardhat_compilers(project, item);
    FOR_EACH_ITEM (item, json_object_get(solidity, "compilers"))
        add_hardhat_compilers(project, item);
    const json_t *profile = json_object_get(json_object_get(solidity, "profiles"), "default");
    if (profile) add_hardhat_compilers(project, profile);
}

static void configure_hardhat(Project *project, const json_t *config)
{
    const json_t *paths = json_object_get(config, "paths"),
                 *sources = json_object_get(paths, "sources");
    project->sources = folder_in(
        project, sources, config && (!sources || json_is_string(sources)) ? "contracts" : ".");
    project->tests = folder_in(project, json_object_get(paths, "tests"), "test");
    add_hardhat_compilers(project, json_object_get(config, "solidity"));
}

static json_t *read_slither_config(const char *root)
{
    g_autofree char *path = g_build_filename(root, "slither.config.json", NULL);
    if (!file_exists(path)) return NULL;
    g_autofree char *text = text_read(path, NULL, OR_EXIT);
    json_error_t error;
    json_t *config = json_loads(text, 0, &error);
    if (!config) fail("%s: line %d: %s", path, error.line, error.text);
    return config;
}

void project_configure(Project *project)
{
    g_autofree char *start = g_file_test(project->target, G_FILE_TEST_IS_DIR)
                                 ? g_strdup(project->target)
                                 : g_path_get_dirname(project->target);
    g_autofree char *config_path = find_upwards(start, CONFIGS);
    g_autofree char *mark = config_path ? g_strdup(config_path) : find_upwards(start, ROOT_MARKS);
    project->root = mark ? g_path_get_dirname(mark) : g_strdup(start);
    project->kind = !config_path                             ? PROJECT_PLAIN
                    : g_str_has_suffix(config_path, ".toml") ? PROJECT_FOUNDRY
                                                             : PROJECT_HARDHAT;
    project->slither_config = read_slither_config(project->root);

    json_auto_t *config =
        config_path ? read_config(config_path, project->kind == PROJECT_FOUNDRY) : NULL;
    add_remappings_file(project, project->root);
    if (project->kind == PROJECT_PLAIN && json_array_size(project->remappings))
        json_array_append_new(project->libraries, json_string("lib"));
    add_remappings(project, json_object_get(project->slither_config, "solc_remaps"), project->root);
    if (project->kind == PROJECT_FOUNDRY) configure_foundry(project, config);
    if (project->kind == PROJECT_HARDHAT) configure_hardhat(project, config);
    FOR_EACH_ITEM (library, project->libraries) {
        g_autofree char *folder = folder_in(project, library, "lib");
        json_string_set(library, folder);
        if (!g_str_has_suffix(folder, "/node_modules")) add_library_remappings(project, folder, 0);
    }
}
