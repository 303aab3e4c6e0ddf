#include "foundry-config.h"

#include "base/files.h"
#include "base/pattern.h"
#include "config-files.h"
#include "pragma.h"

enum { MAX_LIBRARY_DEPTH = 3 };

/* forge reads evm-version and evmVersion as evm_version. */
static json_t *in_snake_case(const json_t *table)
{
    static Pattern joint = { .source = "-|(?<=[a-z])(?=[A-Z])" };
    json_t *plain = json_object();
    FOR_EACH_MEMBER (key, value, table) {
        g_autofree char *joined = pattern_replace(&joint, key, "_"),
                        *name = g_ascii_strdown(joined, -1);
        json_object_set(plain, name, value);
    }
    return plain;
}

/* The oldest files have [NAME] for [profile.NAME]. */
static void add_profile(json_t *profile, const json_t *settings, const char *name)
{
    json_auto_t *old = in_snake_case(json_object_get(settings, name));
    json_auto_t *own = in_snake_case(json_object_get(json_object_get(settings, "profile"), name));
    json_object_update_recursive(profile, old);
    json_object_update_recursive(profile, own);
}

static json_t *profile_in(const char *path, const char *chosen, GError **error)
{
    json_auto_t *settings = config_file_read(path, error);
    if (!settings) return NULL;
    json_t *profile = json_object();
    copy_member(profile, settings, "fuzz");
    copy_member(profile, settings, "invariant");
    add_profile(profile, settings, "default");
    if (chosen) add_profile(profile, settings, chosen);
    return profile;
}

/* On top of the file that it extends, whose lists come before its own. */
static json_t *extended_profile_in(const char *path, const char *chosen, GError **error)
{
    json_auto_t *own = profile_in(path, chosen, error);
    const json_t *extends = json_object_get(own, "extends");
    if (!extends) return json_incref(own);
    const char *name =
        json_is_string(extends) ? json_string_value(extends) : get_string(extends, "path");
    g_autofree char *folder = g_path_get_dirname(path),
                    *base_path = g_canonicalize_filename(name, folder);
    if (!g_str_has_suffix(base_path, ".toml"))
        return refuse_null(error, "%s: extends: expected a .toml file", path);
    json_t *base = profile_in(base_path, chosen, error);
    FOR_EACH_MEMBER (key, list, has_string(extends, "strategy", "replace-arrays") ? NULL : base)
        if (json_array_extend(list, json_object_get(own, key)) == 0) json_object_del(own, key);
    json_object_update_recursive(base, own);
    return base;
}

static json_t *compiler_in(const json_t *profile)
{
    const char *version =
        get_string(profile, json_object_get(profile, "solc") ? "solc" : "solc_version");
    json_int_t runs = get_integer(profile, "optimizer_runs");
    const json_t *optimizer = json_object_get(profile, "optimizer");
    return json_pack(
        "{ss* s{s{sb sI} sO* sO*}}", "version", solc_version_number(version) < 0 ? NULL : version,
        "settings", "optimizer", "enabled", optimizer ? json_is_true(optimizer) : runs > 0, "runs",
        runs ? runs : 200, "viaIR", get_boolean(profile, "via_ir") ? json_true() : NULL,
        "evmVersion", json_object_get(profile, "evm_version"));
}

/* A bound is met by taking it as the value. */
static json_t *restricted_compiler(const json_t *profile, const json_t *restriction)
{
    static Pattern bound = { .source = "^(?:min|max)_" };
    json_auto_t *restricted = json_copy((json_t *)profile);
    FOR_EACH_MEMBER (key, value, restriction) {
        g_autofree char *setting = pattern_replace(&bound, key, "");
        json_object_set(restricted, setting, value);
    }
    json_t *compiler = compiler_in(restricted);
    json_object_set(compiler, "range", json_object_get(restriction, "version"));
    return compiler;
}

gboolean foundry_configure(ProjectConfig *config, const char *path, const char *chosen,
                           GError **error)
{
    json_auto_t *profile = extended_profile_in(path, chosen, error);
    if (!profile) return FALSE;
    json_object_update(config->profile, profile);
    g_autofree char *usual = config_folder(config, NULL, "src");
    g_autofree char *sources = config_folder(config, json_object_get(profile, "src"),
                                             file_exists(usual) ? "src" : "contracts");
    json_array_append_new(config->sources, json_string(sources));
    config->tests = config_folder(config, json_object_get(profile, "test"), "test");
    remappings_add(config->remappings, json_object_get(profile, "remappings"), config->root);
    if (json_array_extend(config->libraries, json_object_get(profile, "libs")) != 0)
        json_array_append_new(config->libraries, json_string("lib"));
    json_array_append_new(config->compilers, compiler_in(profile));
    FOR_EACH_ITEM (restriction, json_object_get(profile, "compilation_restrictions"))
        json_object_set_new(config->restrictions, get_string(restriction, "paths"),
                            restricted_compiler(profile, restriction));
    return TRUE;
}

/* A guess is used only where the file exists. Like forge, this passes over a library's foundry.toml
 * if that is damaged. */
static gboolean add_library(json_t *remappings, const char *folder, GError **error)
{
    const char *name = strrchr(folder, '/') + 1;
    g_autofree char *path = g_build_filename(folder, "foundry.toml", NULL);
    json_auto_t *profile = file_exists(path) ? profile_in(path, NULL, NULL) : NULL;
    json_auto_t *guesses = json_sprintf("%s/=src\n%s/=contracts\n%s/=.", name, name, name);
    remappings_add(remappings, guesses, folder);
    remappings_add(remappings, json_object_get(profile, "remappings"), folder);
    return remappings_add_file(remappings, folder, error);
}

static gboolean add_libraries(json_t *remappings, const char *libraries, int depth, GError **error)
{
    if (depth == MAX_LIBRARY_DEPTH || !g_file_test(libraries, G_FILE_TEST_IS_DIR)) return TRUE;
    g_autoptr(GPtrArray) folders = list_folder(libraries, "", error);
    if (!folders) return FALSE;
    FOR_EACH (const char, folder, folders) {
        g_autofree char *nested = g_build_filename(folder, "lib", NULL);
        if (!add_library(remappings, folder, error) ||
            !add_libraries(remappings, nested, depth + 1, error))
            return FALSE;
    }
    return TRUE;
}

static int nesting_of(const json_t *remapping)
{
    int nesting = 0;
    for (const char *at = strchr(json_string_value(remapping), '='); (at = strstr(at, "/lib/"));
         at++)
        nesting++;
    return nesting;
}

static int compare_nesting(gconstpointer left, gconstpointer right)
{
    return nesting_of(*(json_t *const *)left) - nesting_of(*(json_t *const *)right);
}

gboolean foundry_add_library_remappings(ProjectConfig *config, GError **error)
{
    json_auto_t *found = json_array();
    FOR_EACH_ITEM (library, config->libraries) {
        const char *folder = json_string_value(library);
        if (!g_str_has_suffix(folder, "/node_modules") && !add_libraries(found, folder, 0, error))
            return FALSE;
    }
    /* Of several copies of a library, the closest comes first, and so is used. */
    g_autoptr(GPtrArray) ordered = g_ptr_array_new();
    FOR_EACH_ITEM (remapping, found) g_ptr_array_add(ordered, remapping);
    g_ptr_array_sort(ordered, compare_nesting);
    FOR_EACH (json_t, remapping, ordered) json_array_append(config->remappings, remapping);
    return TRUE;
}
