#include "project-config.h"

#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "base/text.h"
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

/* A TOML file is read once for each content: starting Node would cost a sample more than its tests.
 */
static char *reading_of(const char *path, GError **error)
{
    g_autofree char *reader = home_path("tools/workers/read-config.js"), *text = NULL;
    g_autoptr(GString) toml = g_str_has_suffix(path, ".toml") ? read_bytes(path, NULL) : NULL;
    g_autoptr(GString) program = toml ? read_bytes(reader, NULL) : NULL;
    g_autofree char *hash = program ? text_sha256(g_string_append(toml, program->str)->str) : NULL;
    g_autofree char *name = g_strconcat("config-", hash, NULL),
                    *kept = hash ? runtime_path(name, NULL) : NULL;
    if (kept && g_file_get_contents(kept, &text, NULL, NULL)) return g_steal_pointer(&text);
    text = process_output((const char *[]){ "node", reader, path, NULL }, error);
    if (kept && text) write_text(kept, text, NULL);
    return g_steal_pointer(&text);
}

/* A Hardhat project can do without its file, and *settings is then NULL. */
static gboolean read_settings(const char *path, ProjectKind kind, json_t **settings, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = reading_of(path, &cause);
    if (cause && kind == PROJECT_FOUNDRY) return pass_on(error, cause, path);
    if (cause) warning("%s: %s; the pragmas choose the compiler instead", path, cause->message);
    *settings = text ? json_parse(text, strlen(text)) : NULL;
    return TRUE;
}

static char *folder_in(const ProjectConfig *config, const json_t *setting, const char *usual)
{
    const char *name = json_string_value(setting);
    return g_canonicalize_filename(name ? name : usual, config->root);
}

static void add_remappings(ProjectConfig *config, const json_t *setting, const char *folder)
{
    FOR_EACH_ITEM (item, setting) add_remappings(config, item, folder);
    g_auto(GStrv) lines =
        g_strsplit(json_is_string(setting) ? json_string_value(setting) : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        char *target = strchr(g_strstrip(*line), '=');
        if (!target) continue;
        *target++ = '\0';
        g_autofree char *path = g_canonicalize_filename(target, folder);
        gboolean is_folder = g_str_has_suffix(*line, "/") || g_str_has_suffix(target, "/");
        json_array_append_new(config->remappings,
                              json_sprintf("%s=%s%s", *line, path, is_folder ? "/" : ""));
    }
}

static gboolean add_remappings_file(ProjectConfig *config, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "remappings.txt", NULL);
    g_autofree char *text = file_exists(path) ? text_read(path, NULL, error) : g_strdup("");
    json_auto_t *lines = json_string(text);
    add_remappings(config, lines, folder);
    return text != NULL;
}

/* What Foundry works out for itself. A guess is used only where the file exists. */
static gboolean add_library_remappings(ProjectConfig *config, const char *libraries, int depth,
                                       GError **error)
{
    if (depth == MAX_LIBRARY_DEPTH || !g_file_test(libraries, G_FILE_TEST_IS_DIR)) return TRUE;
    g_autoptr(GPtrArray) folders = list_folder(libraries, "", error);
    if (!folders) return FALSE;
    FOR_EACH (const char, folder, folders) {
        const char *name = strrchr(folder, '/') + 1;
        json_auto_t *guesses = json_sprintf("%s/=src\n%s/=contracts\n%s/=.", name, name, name);
        add_remappings(config, guesses, folder);
        g_autofree char *nested = g_build_filename(folder, "lib", NULL);
        if (!add_remappings_file(config, folder, error) ||
            !add_library_remappings(config, nested, depth + 1, error))
            return FALSE;
    }
    return TRUE;
}

static void configure_foundry(ProjectConfig *config, const json_t *settings, const char *chosen)
{
    const json_t *profiles = json_object_get(settings, "profile");
    json_t *profile = config->profile;
    copy_member(profile, settings, "fuzz");
    copy_member(profile, settings, "invariant");
    json_object_update_recursive(profile, json_object_get(profiles, "default"));
    json_object_update_recursive(profile, json_object_get(profiles, chosen));
    g_autofree char *usual = folder_in(config, NULL, "src");
    config->sources = folder_in(config, json_object_get(profile, "src"),
                                file_exists(usual) ? "src" : "contracts");
    config->tests = folder_in(config, json_object_get(profile, "test"), "test");
    add_remappings(config, json_object_get(profile, "remappings"), config->root);
    if (json_is_array(json_object_get(profile, "libs")))
        json_array_extend(config->libraries, json_object_get(profile, "libs"));
    else
        json_array_append_new(config->libraries, json_string("lib"));

    const char *version =
        get_string(profile, json_object_get(profile, "solc") ? "solc" : "solc_version");
    json_int_t runs = get_integer(profile, "optimizer_runs");
    gboolean via_ir = get_boolean(profile, "via_ir") || get_boolean(profile, "via-ir");
    const json_t *optimizer = json_object_get(profile, "optimizer");
    json_array_append_new(config->compilers,
                          json_pack("{ss* s{s{sb sI} sO* sO*}}", "version",
                                    solc_version_number(version) < 0 ? NULL : version, "settings",
                                    "optimizer", "enabled",
                                    optimizer ? json_is_true(optimizer) : runs > 0, "runs",
                                    runs ? runs : 200, "viaIR", via_ir ? json_true() : NULL,
                                    "evmVersion", json_object_get(profile, "evm_version")));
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

static void configure_hardhat(ProjectConfig *config, const json_t *settings)
{
    const json_t *paths = json_object_get(settings, "paths"),
                 *sources = json_object_get(paths, "sources");
    config->sources = folder_in(
        config, sources, settings && (!sources || json_is_string(sources)) ? "contracts" : ".");
    config->tests = folder_in(config, json_object_get(paths, "tests"), "test");
    add_hardhat_compilers(config, json_object_get(settings, "solidity"));
}

static gboolean read_slither_config(ProjectConfig *config, GError **error)
{
    g_autofree char *path = g_build_filename(config->root, "slither.config.json", NULL);
    if (!file_exists(path)) return TRUE;
    g_autofree char *text = text_read(path, NULL, error);
    if (!text) return FALSE;
    json_error_t cause;
    config->slither = json_loads(text, 0, &cause);
    return config->slither || refuse(error, "%s: line %d: %s", path, cause.line, cause.text);
}

/* path is Foundry's or Hardhat's file, if there is one. */
static gboolean configure(ProjectConfig *config, const char *path, const char *profile,
                          GError **error)
{
    json_auto_t *settings = NULL;
    if (!read_slither_config(config, error) ||
        (path && !read_settings(path, config->kind, &settings, error)) ||
        !add_remappings_file(config, config->root, error))
        return FALSE;
    if (config->kind == PROJECT_PLAIN && json_array_size(config->remappings))
        json_array_append_new(config->libraries, json_string("lib"));
    add_remappings(config, json_object_get(config->slither, "solc_remaps"), config->root);
    if (config->kind == PROJECT_FOUNDRY) configure_foundry(config, settings, profile);
    if (config->kind == PROJECT_HARDHAT) configure_hardhat(config, settings);
    FOR_EACH_ITEM (library, config->libraries) {
        g_autofree char *folder = folder_in(config, library, "lib");
        json_string_set(library, folder);
        if (!g_str_has_suffix(folder, "/node_modules") &&
            !add_library_remappings(config, folder, 0, error))
            return FALSE;
    }
    return TRUE;
}

static ProjectConfig *config_of(const char *root, const char *path, const char *profile,
                                GError **error)
{
    g_autoptr(ProjectConfig) config = g_new(ProjectConfig, 1);
    *config = (ProjectConfig){ .kind = !path                             ? PROJECT_PLAIN
                                       : g_str_has_suffix(path, ".toml") ? PROJECT_FOUNDRY
                                                                         : PROJECT_HARDHAT,
                               .root = g_strdup(root),
                               .libraries = json_array(),
                               .remappings = json_array(),
                               .compilers = json_array(),
                               .overrides = json_object(),
                               .profile = json_object() };
    return configure(config, path, profile, error) ? g_steal_pointer(&config) : NULL;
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

const json_t *project_config_compiler(const ProjectConfig *config, const char *path,
                                      const json_t *ranges)
{
    const json_t *best = json_object_get(config->overrides, path_within(path, config->root));
    if (best) return best;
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
    json_t *const parts[] = { config->libraries, config->remappings, config->compilers,
                              config->overrides, config->slither,    config->profile };
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) json_decref(parts[i]);
    g_free(config->root);
    g_free(config->sources);
    g_free(config->tests);
    g_free(config);
}
