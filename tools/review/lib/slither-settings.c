#include "slither-settings.h"

#include "graders/toolchain.h"

/* Strictest first. */
static const char *const GATES[] = { "pedantic", "low", "medium", "high", "none", NULL };
static const char *const DETECTOR_LISTS[] = { "detectors_to_run", "detectors_to_exclude",
                                              "detectors_to_include", NULL };
static const char *const OTHER_KEYS[] = { "exclude_high",
                                          "exclude_medium",
                                          "exclude_low",
                                          "exclude_informational",
                                          "exclude_optimization",
                                          "exclude_dependencies",
                                          "filter_paths",
                                          "include_paths",
                                          "triage_database",
                                          "show_ignored_findings",
                                          "solc_remaps",
                                          "fail_on",
                                          NULL };

GStrv slither_setting_list(const json_t *settings, const char *key)
{
    g_autoptr(GString) text = g_string_new(get_string(settings, key));
    FOR_EACH_ITEM (item, json_object_get(settings, key))
        if (json_is_string(item)) g_string_append_printf(text, ",%s", json_string_value(item));
    g_auto(GStrv) items = g_strsplit(text->str, ",", -1);
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (char **item = items; *item; item++)
        if (*g_strstrip(*item)) g_strv_builder_add(list, *item);
    return g_strv_builder_end(list);
}

static const char *const *gate_of(const ProjectConfig *config)
{
    const char *const *gate = GATES;
    while (*gate && g_ascii_strcasecmp(*gate, get_string(config->slither, "fail_on")) != 0) gate++;
    return gate;
}

const char *slither_fail_on(const Project *project)
{
    const char *const *strictest = gate_of(project->config);
    FOR_EACH (const ProjectConfig, config, project->configs)
        strictest = MIN(strictest, gate_of(config));
    return *strictest;
}

static gboolean check_detectors(const ProjectConfig *config, const char *key, GError **error)
{
    json_auto_t *catalogue = toolchain_detectors(error);
    g_auto(GStrv) names = slither_setting_list(config->slither, key);
    for (char **name = names; catalogue && *name; name++)
        if (!array_has_string(catalogue, *name) &&
            !(g_str_equal(*name, "all") && g_str_equal(key, "detectors_to_run")))
            return refuse(error, "%s: %s: Slither has no detector %s", config->slither_path, key,
                          *name);
    return catalogue != NULL;
}

json_t *slither_settings_check(const Project *project, GError **error)
{
    json_auto_t *ignored = json_array();
    FOR_EACH (const ProjectConfig, config, project->configs)
        FOR_EACH_MEMBER (key, value, config->slither) {
            if (json_is_null(value)) continue;
            if (g_str_equal(key, "fail_on") && !*gate_of(config))
                return refuse_null(
                    error, "%s: fail_on: %s is none of high, medium, low, pedantic and none",
                    config->slither_path,
                    json_is_string(value) ? json_string_value(value) : "its value");
            if (g_strv_contains(DETECTOR_LISTS, key)) {
                if (!check_detectors(config, key, error)) return NULL;
            } else if (!g_strv_contains(OTHER_KEYS, key) && !array_has_string(ignored, key)) {
                json_array_append_new(ignored, json_string(key));
            }
        }
    return json_incref(ignored);
}
