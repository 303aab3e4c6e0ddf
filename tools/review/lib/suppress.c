#include "suppress.h"

#include "base/error.h"
#include "base/files.h"
#include "base/pattern.h"

/* Slither wants lists as text with commas; people write arrays too. */
static GStrv list_in(const json_t *config, const char *key)
{
    g_autoptr(GString) text = g_string_new(get_string(config, key));
    FOR_EACH_ITEM (item, json_object_get(config, key))
        if (json_is_string(item)) g_string_append_printf(text, ",%s", json_string_value(item));
    g_auto(GStrv) items = g_strsplit(text->str, ",", -1);
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (char **item = items; *item; item++)
        if (*g_strstrip(*item)) g_strv_builder_add(list, *item);
    return g_strv_builder_end(list);
}

static gboolean is_listed(const json_t *config, const char *key, const char *check)
{
    g_auto(GStrv) list = list_in(config, key);
    return g_strv_contains((const char **)list, check);
}

static gboolean detector_is_off(const json_t *config, const json_t *finding)
{
    const char *check = get_string(finding, "check");
    g_auto(GStrv) only = list_in(config, "detectors_to_run");
    if (only[0] && !g_str_equal(only[0], "all"))
        return !is_listed(config, "detectors_to_run", check);
    g_autofree char *impact = g_ascii_strdown(get_string(finding, "impact"), -1);
    g_autofree char *key = g_strconcat("exclude_", impact, NULL);
    return (get_boolean(config, key) || is_listed(config, "detectors_to_exclude", check)) &&
           !is_listed(config, "detectors_to_include", check);
}

/* NULL for an empty list. Slither drops outer dots and slashes from each pattern. */
static GRegex *paths_in(const Project *project, const char *key)
{
    static Pattern outer = { .source = "^(?:.*\\.\\.)?\\.*+/*+|/*+\\.*+\\z" };
    g_auto(GStrv) list = list_in(project->slither_config, key);
    g_autoptr(GString) any = g_string_new(NULL);
    for (char **item = list; *item; item++) {
        g_autofree char *pattern = pattern_replace(&outer, *item, "");
        g_string_append_printf(any, "%s(?:%s)", any->len ? "|" : "", pattern);
    }
    g_autoptr(GError) error = NULL;
    GRegex *regex = any->len ? g_regex_new(any->str, 0, 0, &error) : NULL;
    if (error) fail("%s/slither.config.json: %s: %s", project->root, key, error->message);
    return regex;
}

/* From the root down. Slither searches the whole path, where "test" hides all of ~/latest/. */
static gboolean touches(const GRegex *paths, const Project *project, const char *base,
                        const json_t *finding)
{
    FOR_EACH_ITEM (element, json_object_get(finding, "elements")) {
        g_autofree char *path = g_build_filename("/", base, get_string(element, "file"), NULL);
        const char *inside = path_within(path, project->root);
        if (g_regex_match(paths, inside ? inside - 1 : path + strlen(base), 0, NULL)) return TRUE;
    }
    return FALSE;
}

/* The ids and descriptions of the findings that were triaged away, as keys. */
static json_t *triaged(const Project *project)
{
    const char *name = get_string(project->slither_config, "triage_database");
    g_autofree char *path =
        g_canonicalize_filename(*name ? name : "slither.db.json", project->root);
    g_autofree char *text = file_exists(path) ? text_read(path, NULL, OR_EXIT) : g_strdup("[]");
    json_auto_t *findings = json_parse(text, strlen(text));
    if (!json_is_array(findings)) fail("%s: not a JSON list of findings", path);
    json_t *keys = json_object();
    FOR_EACH_ITEM (finding, findings) {
        json_object_set(keys, get_string(finding, "id"), json_true());
        json_object_set(keys, get_string(finding, "description"), json_true());
    }
    return keys;
}

void suppress_findings(const Project *project, const char *base, json_t *findings)
{
    const json_t *config = project->slither_config;
    g_autoptr(GRegex) included = paths_in(project, "include_paths");
    g_autoptr(GRegex) filtered = paths_in(project, "filter_paths");
    json_auto_t *known = triaged(project);
    FOR_EACH_ITEM (finding, findings) {
        gboolean ignored = get_boolean(finding, "ignored") ||
                           json_object_get(known, get_string(finding, "id")) ||
                           json_object_get(known, get_string(finding, "description"));
        gboolean elsewhere = included ? !touches(included, project, base, finding)
                                      : filtered && touches(filtered, project, base, finding);
        if (detector_is_off(config, finding) ||
            (elsewhere && json_array_size(json_object_get(finding, "elements"))) ||
            (ignored && !get_boolean(config, "show_ignored_findings")))
            json_object_set(finding, "suppressed", json_true());
    }
}
