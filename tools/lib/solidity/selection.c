#include "selection.h"

#include "base/glob.h"
#include "base/pattern.h"
#include "project-config.h"
#include "standard-json.h"

#include <stdlib.h>

enum { MAX_FILES = 20000 };

static Pattern contract_file = { .source = "\\.(?i:sol|vyi?|yul|huff|fe)\\z" };

static const char *within_any(const char *path, const json_t *folders)
{
    const char *nearest = NULL;
    FOR_EACH_ITEM (folder, folders) {
        const char *inside = path_within(path, json_string_value(folder));
        if (inside && (!nearest || inside > nearest)) nearest = inside;
    }
    return nearest;
}

/* The nearest root. Of two tools there, the first that has the file among its sources. */
const ProjectConfig *project_config_of(const Project *project, const char *path)
{
    const ProjectConfig *best = project->config;
    gsize best_rank = 0;
    FOR_EACH (const ProjectConfig, config, project->configs) {
        gboolean is_source = within_any(path, config->sources) != NULL;
        gsize rank = 2 * strlen(config->root) + (gsize)is_source;
        if (rank <= best_rank || !(is_source || path_within(path, config->root))) continue;
        best = config;
        best_rank = rank;
    }
    return best;
}

/* What the user named is never left out for where it lies. */
static const char *path_to_classify(const Project *project, const char *path)
{
    const char *inside = within_any(path, project->targets);
    if (!inside) inside = path_within(path, project_config_of(project, path)->root);
    if (inside) return inside;
    const char *packages = strstr(path, "/node_modules/");
    return packages ? packages + 1 : strrchr(path, '/') + 1;
}

gboolean project_is_dependency(const Project *project, const char *path)
{
    static Pattern packages = { .source = "(?:^|/)node_modules(?:/|\\z)" };
    const char *in_target = within_any(path, project->targets);
    FOR_EACH (const ProjectConfig, config, project->configs) {
        const char *in_library = within_any(path, config->libraries);
        if (in_library && !(in_target && in_target >= in_library)) return TRUE;
    }
    return pattern_test(&packages, path_to_classify(project, path));
}

gboolean project_is_test(const Project *project, const char *path)
{
    static Pattern test = {
        .source = "(?:^|/)(?:(?i:tests?|mocks?)/|Mock[A-Z\\d_][^/]*\\z)|(?:Mock|\\.t|\\.s)\\.sol\\z"
    };
    return !project_is_dependency(project, path) &&
           pattern_test(&test, path_to_classify(project, path));
}

/* A glob may start at the current folder, a target or a project's root. */
static gboolean names(const Project *project, const char *glob, const char *path)
{
    if (g_path_is_absolute(glob)) return glob_matches(glob, path, FALSE);
    g_autofree char *here = g_get_current_dir();
    gboolean named = strchr(glob, '/') && glob_matches(glob, path_within(path, here), FALSE);
    FOR_EACH_ITEM (target, project->targets)
        named |= glob_matches(glob, path_within(path, json_string_value(target)), FALSE);
    return named ||
           glob_matches(glob, path_within(path, project_config_of(project, path)->root), FALSE);
}

static const char *rule_against_findings(const Project *project, const char *path)
{
    for (char **glob = project->scope.excluded; glob && *glob; glob++)
        if (names(project, *glob, path)) return "--exclude";
    if (project->listed) return json_object_get(project->listed, path) ? NULL : "--scope";
    if (project_is_dependency(project, path))
        return project->scope.dependencies ? NULL : "dependency";
    return !project->scope.tests && project_is_test(project, path) ? RULE_TEST : NULL;
}

gboolean project_reviews(const Project *project, const char *path)
{
    return !rule_against_findings(project, path);
}

/* forge also takes a part of a file's name. */
static gboolean is_skipped(const ProjectConfig *config, const char *path)
{
    FOR_EACH_ITEM (item, json_object_get(config->profile, "skip")) {
        const char *glob = json_string_value(item);
        if (glob && *glob &&
            (strstr(strrchr(path, '/') + 1, glob) ||
             glob_matches(glob, path_within(path, config->root), TRUE)))
            return TRUE;
    }
    return FALSE;
}

const char *project_rule_against(const Project *project, const char *path)
{
    static Pattern hidden = { .source = "(?:^|/)\\." };
    const char *rule = rule_against_findings(project, path);
    const char *in_target = within_any(path, project->targets);
    if (rule || project->listed || (in_target && !*in_target)) return rule;
    if (project_is_dependency(project, path)) return "dependency";
    const ProjectConfig *config = project_config_of(project, path);
    const char *in_sources = within_any(path, config->sources),
               *in_root = path_within(path, config->root);
    if (pattern_test(&hidden, in_sources ? in_sources : path_to_classify(project, path)))
        return "hidden";
    if (is_skipped(config, path)) return "skip";
    if (in_sources || config->kind == PROJECT_PLAIN || in_target > in_root) return NULL;
    return project->scope.tests && path_within(path, config->tests) ? NULL : "outside the sources";
}

gboolean project_is_solidity(const Project *project, const char *path)
{
    return g_str_has_suffix(path, ".sol") || json_object_get(project->laid, path) ||
           !pattern_test(&contract_file, path);
}

/* Whether a folder that would be left out may still hold a project of the user's own. */
static gboolean may_hold_projects(const Project *project, const char *folder)
{
    g_autofree char *inside = g_strconcat(folder, "/_", NULL);
    const char *rule = project_rule_against(project, inside);
    return !project->scope.alone && (!rule || g_str_equal(rule, "outside the sources"));
}

/* Links are followed only to what is reviewed, and each such folder is entered once. */
static gboolean find_in(Project *project, const char *folder, json_t *visited, GError **error)
{
    if (may_hold_projects(project, folder) && !project_configs_add(project->configs, folder, error))
        return FALSE;
    g_autofree char *inside = g_strconcat(folder, "/_", NULL), *real = realpath(folder, NULL);
    gboolean is_wanted = !project_rule_against(project, inside);
    if (!real || (is_wanted ? json_object_get(visited, real) != NULL
                            : g_file_test(folder, G_FILE_TEST_IS_SYMLINK)))
        return TRUE;
    if (is_wanted) json_object_set_new_nocheck(visited, real, json_true());
    g_autoptr(GPtrArray) paths = list_folder(folder, NULL, is_wanted ? error : NULL);
    if (!paths) return !is_wanted;
    FOR_EACH (const char, path, paths)
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (!g_str_has_suffix(path, "/.git") && !find_in(project, path, visited, error))
                return FALSE;
        } else if (pattern_test(&contract_file, path)) {
            json_object_set_new_nocheck(project->found, path, json_true());
        }
    return TRUE;
}

static gboolean find_all(Project *project, GError **error)
{
    json_auto_t *visited = json_object();
    FOR_EACH_ITEM (item, project->targets) {
        const char *target = json_string_value(item);
        if (g_file_test(target, G_FILE_TEST_IS_DIR)) {
            if (!find_in(project, target, visited, error)) return FALSE;
        } else if (!is_standard_json(target)) {
            json_object_set(project->found, target, json_true());
        }
    }
    /* A project's sources may lie above its root, or behind a link. */
    FOR_EACH (const ProjectConfig, config, project->configs)
        FOR_EACH_ITEM (folder, within_any(config->root, project->targets) ? config->sources : NULL)
            if (!find_in(project, json_string_value(folder), visited, error)) return FALSE;
    FOR_EACH_MEMBER (path, text, project->laid)
        if (json_is_null(text))
            json_object_del(project->found, path);
        else if (within_any(path, project->targets))
            json_object_set(project->found, path, json_true());
    return TRUE;
}

/* A line that names nothing is an error, or a slip of the pen would take a file out of the gate. */
static gboolean read_list(Project *project, const char *list, GError **error)
{
    static Pattern dressing = { .source = "^\\s*+(?:[-*]\\s++)?[`\"']?|[`\"']?[\\s,]*+\\z" };
    g_autofree char *text = text_read(list, NULL, error);
    if (!text) return FALSE;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    project->listed = json_object();
    for (int i = 0; lines[i]; i++) {
        g_autofree char *glob = g_strdelimit(pattern_replace(&dressing, lines[i], ""), "\\", '/');
        gboolean is_used = !*glob || *glob == '#';
        FOR_EACH_MEMBER (path, present, is_used ? NULL : project->found)
            if (names(project, glob, path))
                is_used = json_object_set_nocheck(project->listed, path, present) == 0;
        if (!is_used && !project->scope.overlay)
            return refuse(error, "%s: line %d: %s names no contract file", list, i + 1, glob);
    }
    return TRUE;
}

gboolean project_select(Project *project, GError **error)
{
    if (!find_all(project, error)) return FALSE;
    if (project->scope.list && !read_list(project, project->scope.list, error)) return FALSE;
    FOR_EACH_MEMBER (path, present, project->found)
        if (project_is_solidity(project, path) && !project_rule_against(project, path) &&
            json_array_append_new(project->entries, json_string(path)) != 0)
            return refuse(error, "%s: the path is not UTF-8", path);
    return json_array_size(project->entries) <= MAX_FILES ||
           refuse(error, "%s: over the limit of %d files", project->name, MAX_FILES);
}
