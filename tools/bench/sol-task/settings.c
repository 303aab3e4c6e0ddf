#include "settings.h"

#include "graders/solc.h"
#include "solidity/pragma.h"

/* JSON's strings, numbers and lists of them are TOML's too. */
static void append_setting(GString *toml, const char *key, const json_t *value)
{
    FOR_EACH_MEMBER (name, member, value) {
        g_autofree char *dotted = g_strconcat(key, ".", name, NULL);
        if (!strstr(name, "persist")) append_setting(toml, dotted, member);
    }
    g_autofree char *text = value && !json_is_object(value) ? json_text(value) : NULL;
    if (text) g_string_append_printf(toml, "%s = %s\n", key, text);
}

/* forge-std/Test.sol at lib/forge-std/src/Test.sol gives forge-std/=lib/forge-std/src/. Where two
 * files disagree about a prefix, the later gets a remapping of its own. */
static void add_remapping(json_t *remappings, const char *importer, const char *import,
                          const char *name)
{
    gsize shared = 0;
    for (const char *slash = import; !shared && (slash = strchr(slash, '/')); slash++)
        if (g_str_has_suffix(name, slash)) shared = strlen(slash) - 1;
    g_autofree char *prefix = g_strndup(import, strlen(import) - shared),
                    *folder = g_strndup(name, strlen(name) - shared);
    g_autofree char *own = g_strconcat(importer, ":", import, NULL);
    if (!json_object_get(remappings, prefix))
        json_object_set_new(remappings, prefix, json_string(folder));
    if (!has_string(remappings, prefix, folder))
        json_object_set_new(remappings, own, json_string(name));
}

static json_t *remappings_of(const Survey *survey, const json_t *sources)
{
    json_auto_t *folders = json_object();
    FOR_EACH_MEMBER (path, distance, sources)
        FOR_EACH_MEMBER (import, imported, json_object_get(survey->project->imports, path)) {
            const char *name = survey_name(survey, json_string_value(imported));
            if (*import != '.' && !g_str_equal(import, name))
                add_remapping(folders, survey_name(survey, path), import, name);
        }
    json_t *remappings = json_array();
    FOR_EACH_MEMBER (prefix, folder, folders)
        json_array_append_new(remappings, json_sprintf("%s=%s", prefix, json_string_value(folder)));
    return remappings;
}

char *settings_as_toml(const Survey *survey, const char *target, const json_t *sources,
                       GError **error)
{
    const char *const kept[] = { "fuzz",
                                 "invariant",
                                 "gas_limit",
                                 "gas_price",
                                 "block_number",
                                 "block_timestamp",
                                 "block_base_fee_per_gas",
                                 "block_gas_limit",
                                 "block_coinbase",
                                 "chain_id",
                                 "sender",
                                 "tx_origin",
                                 "initial_balance",
                                 "isolate",
                                 "memory_limit",
                                 "allow_internal_expect_revert",
                                 NULL };
    const ProjectConfig *config = survey->project->config;
    json_auto_t *ranges = json_array();
    FOR_EACH_MEMBER (path, distance, sources)
        pragmas_collect(get_string(survey->project->texts, path), ranges);
    const json_t *compiler = project_config_compiler(config, target, ranges),
                 *settings = json_object_get(compiler, "settings");
    const json_t *optimizer = json_object_get(settings, "optimizer");
    g_autofree char *version = *get_string(compiler, "version")
                                   ? g_strdup(get_string(compiler, "version"))
                                   : solc_newest(ranges, target, error);
    if (!version) return NULL;
    json_auto_t *profile = json_pack(
        "{ss sb sO* sO* sO* so}", "solc", version, "optimizer", get_boolean(optimizer, "enabled"),
        "optimizer_runs", json_object_get(optimizer, "runs"), "via_ir",
        json_object_get(settings, "viaIR"), "evm_version", json_object_get(settings, "evmVersion"),
        "remappings", remappings_of(survey, sources));
    for (const char *const *key = kept; *key; key++) copy_member(profile, config->profile, *key);
    GString *toml = g_string_new("[profile.default]\n");
    FOR_EACH_MEMBER (key, value, profile) append_setting(toml, key, value);
    return g_string_free(toml, FALSE);
}
