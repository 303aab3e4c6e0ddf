#include "suppress.h"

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

static gboolean detector_is_off(const json_t *config, const Finding *finding)
{
    const char *check = finding->check;
    g_auto(GStrv) only = list_in(config, "detectors_to_run");
    if (only[0] && !g_str_equal(only[0], "all"))
        return !is_listed(config, "detectors_to_run", check);
    g_autofree char *impact = g_ascii_strdown(IMPACT_NAMES[finding->impact], -1);
    g_autofree char *key = g_strconcat("exclude_", impact, NULL);
    return (get_boolean(config, key) || is_listed(config, "detectors_to_exclude", check)) &&
           !is_listed(config, "detectors_to_include", check);
}

static gboolean refuse_paths(const Project *project, const char *key, const GError *cause,
                             GError **error)
{
    return refuse(error, "%s/slither.config.json: %s: %s", project->config->root, key,
                  cause->message);
}

/* *paths stays NULL for an empty list. Slither drops outer dots and slashes from each pattern. */
static gboolean read_paths(const Project *project, const char *key, GRegex **paths, GError **error)
{
    static Pattern outer = { .source = "^(?:.*\\.\\.)?\\.*+/*+|/*+\\.*+\\z" };
    g_auto(GStrv) list = list_in(project->config->slither, key);
    g_autoptr(GString) any = g_string_new(NULL);
    for (char **item = list; *item; item++) {
        g_autofree char *pattern = pattern_replace(&outer, *item, "");
        g_string_append_printf(any, "%s(?:%s)", any->len ? "|" : "", pattern);
    }
    g_autoptr(GError) cause = NULL;
    if (any->len) *paths = g_regex_new(any->str, 0, 0, &cause);
    return !cause || refuse_paths(project, key, cause, error);
}

/* From the root down. Slither searches the whole path, where "test" hides all of ~/latest/. */
static gboolean touches(const GRegex *paths, const Project *project, const char *base,
                        const Finding *finding, GError **cause)
{
    FOR_EACH (const Element, element, finding->elements) {
        g_autofree char *path = g_build_filename("/", base, element->file, NULL);
        const char *inside = path_within(path, project->config->root);
        const char *name = inside ? inside - 1 : path + strlen(base);
        if (g_regex_match_full(paths, name, -1, 0, 0, NULL, cause)) return TRUE;
        if (*cause) break;
    }
    return FALSE;
}

/* The ids and descriptions of the findings that were triaged away, as keys. */
static json_t *triaged(const Project *project, GError **error)
{
    const char *name = get_string(project->config->slither, "triage_database");
    g_autofree char *path =
        g_canonicalize_filename(*name ? name : "slither.db.json", project->config->root);
    g_autofree char *text = file_exists(path) ? text_read(path, NULL, error) : g_strdup("[]");
    if (!text) return NULL;
    json_auto_t *findings = json_parse(text, strlen(text));
    if (!json_is_array(findings))
        return refuse_null(error, "%s: not a JSON list of findings", path);
    json_t *keys = json_object();
    FOR_EACH_ITEM (entry, findings) {
        json_object_set(keys, get_string(entry, "id"), json_true());
        json_object_set(keys, get_string(entry, "description"), json_true());
    }
    return keys;
}

gboolean suppress_findings(const Project *project, const char *base, GPtrArray *findings,
                           GError **error)
{
    const json_t *config = project->config->slither;
    g_autoptr(GRegex) included = NULL;
    g_autoptr(GRegex) filtered = NULL;
    if (!read_paths(project, "include_paths", &included, error) ||
        !read_paths(project, "filter_paths", &filtered, error))
        return FALSE;
    json_auto_t *known = triaged(project, error);
    if (!known) return FALSE;
    FOR_EACH (Finding, finding, findings) {
        gboolean ignored = finding->ignored || json_object_get(known, finding->id) ||
                           json_object_get(known, finding->description);
        g_autoptr(GError) cause = NULL;
        gboolean elsewhere = included
                                 ? !touches(included, project, base, finding, &cause)
                                 : filtered && touches(filtered, project, base, finding, &cause);
        if (cause)
            return refuse_paths(project, included ? "include_paths" : "filter_paths", cause, error);
        finding->suppressed = detector_is_off(config, finding) ||
                              (elsewhere && finding->elements->len) ||
                              (ignored && !get_boolean(config, "show_ignored_findings"));
    }
    return TRUE;
}
