#include "project-config.h"

#include "base/files.h"
#include "base/glob.h"
#include "config-files.h"
#include "foundry-config.h"
#include "pragma.h"

static const char *const CONFIGS[] = { "foundry.toml",       "hardhat.config.ts",
                                       "hardhat.config.js",  "hardhat.config.cjs",
                                       "hardhat.config.cts", "hardhat.config.mjs",
                                       "hardhat.config.mts", "truffle-config.js",
                                       "truffle.js",         NULL };
static const char *const SLITHER_CONFIGS[] = { "slither.config.json", "slither.conf.json", NULL };
static const char *const ROOT_MARKS[] = {
    "remappings.txt", "slither.config.json", "slither.conf.json", "package.json", ".git", NULL
};

static char *find_in(const char *folder, const char *const *names)
{
    for (; *names; names++) {
        g_autofree char *path = g_build_filename(folder, *names, NULL);
        if (file_exists(path)) return g_steal_pointer(&path);
    }
    return NULL;
}

/* The first of these files in the nearest folder that has one, within one package and repository.
 */
static char *find_upwards(const char *start, const char *const *names)
{
    g_autofree char *folder = g_strdup(start);
    for (; *folder && !g_str_has_suffix(folder, "/node_modules"); *strrchr(folder, '/') = '\0') {
        char *path = find_in(folder, names);
        if (path) return path;
        g_autofree char *repository = g_build_filename(folder, ".git", NULL);
        if (file_exists(repository)) break;
    }
    return NULL;
}

static void add_hardhat_compilers(ProjectConfig *config, const json_t *solidity)
{
    if (json_is_string(solidity))
        json_array_append_new(config->compilers, json_pack("{sO}", "version", solidity));
    if (json_object_get(solidity, "version"))
        json_array_append(config->compilers, (json_t *)solidity);
    json_object_update(config->overrides, json_object_get(solidity, "overrides"));
    FOR_EACH_ITEM (item, solidity) add_hardhat_compilers(config, item);
    FOR_EACH_ITEM (item, json_object_get(solidity, "compilers"))
        add_hardhat_compilers(config, item);
    const json_t *profile = json_object_get(json_object_get(solidity, "profiles"), "default");
    if (profile) add_hardhat_compilers(config, profile);
}

/* Hardhat 3 also takes a list, or one under the key solidity. */
static void add_sources(ProjectConfig *config, const json_t *setting)
{
    FOR_EACH_ITEM (item, setting) add_sources(config, item);
    FOR_EACH_MEMBER (language, item, setting) add_sources(config, item);
    g_autofree char *folder = json_is_string(setting) ? config_folder(config, setting, "") : NULL;
    if (folder) json_array_append_new(config->sources, json_string(folder));
}

/* Its version may be a range, or a word such as "pragma". */
static void add_truffle_compiler(ProjectConfig *config, const json_t *solc)
{
    const char *version = get_string(solc, "version");
    const char *key = solc_version_number(version) >= 0 ? "version" : "range";
    json_array_append_new(
        config->compilers,
        json_pack("{ss* sO}", key, strchr(version, '.') ? version : NULL, "settings",
                  json_object_get(solc, "settings") ? json_object_get(solc, "settings") : solc));
}

/* Hardhat's or Truffle's. A project can do without it, and all of its folders are then sources. */
static void configure_by_script(ProjectConfig *config, const char *path)
{
    g_autoptr(GError) cause = NULL;
    json_auto_t *settings = config_file_read(path, &cause);
    if (cause) warning("%s; the pragmas choose the compiler instead", cause->message);
    const json_t *paths = json_object_get(settings, "paths"),
                 *solc = json_object_get(json_object_get(settings, "compilers"), "solc");
    add_sources(config, json_object_get(paths, "sources"));
    add_sources(config, json_object_get(settings, "contracts_directory"));
    gboolean is_usual = settings && !json_object_get(paths, "sources");
    json_auto_t *usual = json_string(is_usual ? "contracts" : ".");
    if (json_array_size(config->sources) == 0) add_sources(config, usual);
    config->tests = config_folder(config, json_object_get(paths, "tests"), "test");
    add_hardhat_compilers(config, json_object_get(settings, "solidity"));
    if (solc) add_truffle_compiler(config, solc);
}

static gboolean read_slither_config(ProjectConfig *config, GError **error)
{
    const char *path = config->slither_path = find_in(config->root, SLITHER_CONFIGS);
    if (!path) return TRUE;
    g_autofree char *text = text_read(path, NULL, error);
    if (!text) return FALSE;
    json_error_t cause;
    config->slither = json_loads(text, 0, &cause);
    if (!config->slither) return refuse(error, "%s: line %d: %s", path, cause.line, cause.text);
    return json_is_object(config->slither) || refuse(error, "%s: expected a JSON object", path);
}

/* path is the file of config's tool, if there is one. */
static gboolean configure(ProjectConfig *config, const char *path, const char *profile,
                          GError **error)
{
    if (!read_slither_config(config, error) ||
        !remappings_add_file(config->remappings, config->root, error))
        return FALSE;
    if (config->kind == PROJECT_PLAIN && json_array_size(config->remappings))
        json_array_append_new(config->libraries, json_string("lib"));
    remappings_add(config->remappings, json_object_get(config->slither, "solc_remaps"),
                   config->root);
    if (config->kind == PROJECT_FOUNDRY && !foundry_configure(config, path, profile, error))
        return FALSE;
    if (path && config->kind != PROJECT_FOUNDRY) configure_by_script(config, path);
    FOR_EACH_ITEM (library, config->libraries) {
        g_autofree char *folder = config_folder(config, library, "lib");
        json_string_set(library, folder);
    }
    return foundry_add_library_remappings(config, error);
}

static ProjectKind kind_of(const char *path)
{
    if (!path) return PROJECT_PLAIN;
    if (g_str_has_suffix(path, ".toml")) return PROJECT_FOUNDRY;
    return g_str_has_prefix(strrchr(path, '/'), "/truffle") ? PROJECT_TRUFFLE : PROJECT_HARDHAT;
}

static ProjectConfig *config_of(const char *root, const char *path, const char *profile,
                                GError **error)
{
    g_autoptr(ProjectConfig) config = g_new(ProjectConfig, 1);
    *config = (ProjectConfig){ .kind = kind_of(path),
                               .root = g_strdup(root),
                               .sources = json_array(),
                               .libraries = json_array(),
                               .remappings = json_array(),
                               .compilers = json_array(),
                               .overrides = json_object(),
                               .restrictions = json_object(),
                               .profile = json_object() };
    return configure(config, path, profile, error) ? g_steal_pointer(&config) : NULL;
}

gboolean project_configs_hold(const GPtrArray *configs, const char *root, ProjectKind kind)
{
    FOR_EACH (const ProjectConfig, config, configs)
        if (config->kind == kind && g_str_equal(config->root, root)) return TRUE;
    return FALSE;
}

gboolean project_configs_add(GPtrArray *configs, const char *folder, GError **error)
{
    for (const char *const *name = CONFIGS; *name; name++) {
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (!file_exists(path) || project_configs_hold(configs, folder, kind_of(path))) continue;
        ProjectConfig *config = config_of(folder, path, g_getenv("FOUNDRY_PROFILE"), error);
        if (!config) return FALSE;
        g_ptr_array_add(configs, config);
    }
    return TRUE;
}

ProjectConfig *project_config_read(const char *target, GError **error)
{
    g_autofree char *start =
        g_file_test(target, G_FILE_TEST_IS_DIR) ? g_strdup(target) : g_path_get_dirname(target);
    g_autofree char *path = find_upwards(start, CONFIGS);
    g_autofree char *mark = path ? g_strdup(path) : find_upwards(start, ROOT_MARKS);
    g_autofree char *root = mark ? g_path_get_dirname(mark) : g_strdup(start);
    return config_of(root, path, g_getenv("FOUNDRY_PROFILE"), error);
}

ProjectConfig *project_config_at(const char *root, GError **error)
{
    g_autofree char *path = find_in(root, CONFIGS);
    return config_of(root, path, NULL, error);
}

const json_t *project_config_restriction(const ProjectConfig *config, const char *path)
{
    FOR_EACH_MEMBER (glob, compiler, config->restrictions)
        if (glob_matches(glob, path_within(path, config->root), TRUE)) return compiler;
    return NULL;
}

const json_t *project_config_compiler(const ProjectConfig *config, const char *path,
                                      const json_t *ranges)
{
    const json_t *best = json_object_get(config->overrides, path_within(path, config->root));
    if (best || (best = project_config_restriction(config, path))) return best;
    FOR_EACH_ITEM (compiler, config->compilers) {
        const char *version = get_string(compiler, "version");
        if (pragmas_allow(ranges, version) &&
            solc_version_number(version) > solc_version_number(get_string(best, "version")))
            best = compiler;
    }
    return best ? best : json_array_get(config->compilers, 0);
}

void project_config_free(ProjectConfig *config)
{
    json_t *const parts[] = { config->libraries, config->remappings,  config->compilers,
                              config->overrides, config->slither,     config->profile,
                              config->sources,   config->restrictions };
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) json_decref(parts[i]);
    g_free(config->root);
    g_free(config->slither_path);
    g_free(config->tests);
    g_free(config);
}
