#include "suppress.h"

#include "base/files.h"
#include "base/pattern.h"
#include "slither-settings.h"
#include "solidity/selection.h"

static gboolean is_listed(const json_t *config, const char *key, const char *check)
{
    g_auto(GStrv) list = slither_setting_list(config, key);
    return g_strv_contains((const char **)list, check);
}

static gboolean detector_is_off(const json_t *config, const Finding *finding)
{
    const char *check = finding->check;
    g_auto(GStrv) only = slither_setting_list(config, "detectors_to_run");
    if (only[0] && !is_listed(config, "detectors_to_run", "all"))
        return !is_listed(config, "detectors_to_run", check);
    g_autofree char *impact = g_ascii_strdown(IMPACT_NAMES[finding->impact], -1);
    g_autofree char *key = g_strconcat("exclude_", impact, NULL);
    return (get_boolean(config, key) || is_listed(config, "detectors_to_exclude", check)) &&
           !is_listed(config, "detectors_to_include", check);
}

/* In a monorepo, a package with no settings of its own has those of the root. */
static const ProjectConfig *settings_for(const Project *project, const char *path)
{
    const ProjectConfig *own = project_config_of(project, path);
    return !own->slither && project->config->slither && path_within(path, project->config->root)
               ? project->config
               : own;
}

/* Slither drops outer dots and slashes from each pattern. It then searches the whole path, where
 * "test" hides all of ~/latest/; here it is searched from the root down. */
static gboolean is_matched(const ProjectConfig *config, char *const *patterns, const char *path,
                           GError **cause)
{
    static Pattern outer = { .source = "^(?:.*\\.\\.)?\\.*+/*+|/*+\\.*+\\z" };
    const char *inside = path_within(path, config->root);
    const char *name = inside ? inside - 1 : strrchr(path, '/');
    for (; *patterns && !*cause; patterns++) {
        g_autofree char *pattern = pattern_replace(&outer, *patterns, "");
        g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, cause);
        if (regex && g_regex_match_full(regex, name, -1, 0, 0, NULL, cause)) return TRUE;
    }
    return FALSE;
}

gboolean find_path_filter(const Project *project, const char *path, const char **key,
                          GError **error)
{
    const ProjectConfig *config = settings_for(project, path);
    g_auto(GStrv) included = slither_setting_list(config->slither, "include_paths");
    g_auto(GStrv) filtered = slither_setting_list(config->slither, "filter_paths");
    const char *used = *included ? "include_paths" : "filter_paths";
    g_autoptr(GError) cause = NULL;
    gboolean hides = *included ? !is_matched(config, included, path, &cause)
                               : is_matched(config, filtered, path, &cause);
    *key = hides ? used : NULL;
    return !cause || refuse(error, "%s: %s: %s", config->slither_path, used, cause->message);
}

/* Without folders and lines, so that it outlives a move. */
static char *wording_of(const char *description)
{
    static Pattern places = { .source = "\\((?:[^()\\n]*/)?([^()\\n/#]*+)#\\d++(?:-\\d++)?\\)" };
    return pattern_replace(&places, description, "($1)");
}

/* By id and by wording, how many findings were triaged away. */
static json_t *triaged(const ProjectConfig *config, GError **error)
{
    const char *name = get_string(config->slither, "triage_database");
    g_autofree char *path = g_canonicalize_filename(*name ? name : "slither.db.json", config->root);
    g_autofree char *text = file_exists(path) ? text_read(path, NULL, error) : g_strdup("[]");
    if (!text) return NULL;
    json_auto_t *findings = json_parse(text, strlen(text));
    if (!json_is_array(findings))
        return refuse_null(error, "%s: not a JSON list of findings", path);
    json_t *counts = json_object();
    FOR_EACH_ITEM (entry, findings) {
        g_autofree char *wording = wording_of(get_string(entry, "description"));
        add_integer(counts, get_string(entry, "id"), 1);
        add_integer(counts, wording, 1);
    }
    return counts;
}

/* An entry serves once, so a second instance of its flaw is reported. */
static gboolean take_triaged(json_t *counts, const Finding *finding)
{
    g_autofree char *wording = wording_of(finding->description);
    add_integer(counts, wording, -1);
    return get_integer(counts, wording) >= 0 || json_object_get(counts, finding->id);
}

gboolean suppress_findings(const Project *project, const char *base, GPtrArray *findings,
                           GError **error)
{
    json_auto_t *databases = json_object();
    FOR_EACH (const ProjectConfig, config, project->configs)
        if (json_object_set_new(databases, config->root, triaged(config, error)) != 0) return FALSE;
    FOR_EACH (Finding, finding, findings) {
        g_autofree char *path = g_build_filename("/", base, finding->file, NULL);
        const ProjectConfig *config = settings_for(project, path);
        const char *filter = NULL;
        if (finding->elements->len && !find_path_filter(project, path, &filter, error))
            return FALSE;
        gboolean ignored =
            finding->ignored || take_triaged(json_object_get(databases, config->root), finding);
        finding->suppressed = detector_is_off(config->slither, finding) || filter ||
                              (ignored && !get_boolean(config->slither, "show_ignored_findings"));
    }
    return TRUE;
}
