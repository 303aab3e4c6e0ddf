#include "project.h"

#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"
#include "solidity.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_FILES = 20000 };

/* What the user named is never left out for where it lies. */
static const char *path_to_classify(const Project *project, const char *path)
{
    const char *inside = path_within(path, project->target);
    if (!inside) inside = path_within(path, project->config->root);
    if (inside) return inside;
    const char *packages = strstr(path, "/node_modules/");
    return packages ? packages + 1 : strrchr(path, '/') + 1;
}

static gboolean is_dependency(const Project *project, const char *path)
{
    static Pattern packages = { .source = "(?:^|/)node_modules(?:/|\\z)" };
    FOR_EACH_ITEM (library, project->config->libraries)
        if (path_within(path, json_string_value(library)) &&
            !(path_within(path, project->target) &&
              path_within(project->target, json_string_value(library))))
            return TRUE;
    return pattern_test(&packages, path_to_classify(project, path));
}

gboolean project_is_test(const Project *project, const char *path)
{
    static Pattern test = {
        .source = "(?:^|/)(?:(?i:tests?|mocks?)/|Mock[A-Z\\d_][^/]*\\z)|(?:Mock|\\.t|\\.s)\\.sol\\z"
    };
    return !is_dependency(project, path) && pattern_test(&test, path_to_classify(project, path));
}

gboolean project_reviews(const Project *project, const char *path)
{
    return is_dependency(project, path) ? project->scope.dependencies
                                        : project->scope.tests || !project_is_test(project, path);
}

static gboolean is_source(const Project *project, const char *given)
{
    g_autofree char *path = g_canonicalize_filename(given, "/");
    if (project->laid && !path_within(path, project->config->root)) return FALSE;
    if (json_object_get(project->laid, path)) return TRUE;
    return g_str_has_suffix(path, ".sol") && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static gboolean add_entries(Project *project, const char *folder, json_t *visited, GError **error)
{
    g_autofree char *real = realpath(folder, NULL);
    if (!real || json_object_get(visited, real)) return TRUE; /* links may go in circles */
    json_object_set_new_nocheck(visited, real, json_true());
    g_autoptr(GPtrArray) paths = list_folder(folder, "", error);
    if (!paths) return FALSE;
    FOR_EACH (const char, path, paths) {
        if (is_dependency(project, path)) continue;
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (!add_entries(project, path, visited, error)) return FALSE;
        } else if (g_str_has_suffix(path, ".sol")) {
            if (!project_reviews(project, path))
                project->left_out++;
            else if (json_array_append_new(project->entries, json_string(path)) != 0)
                return refuse(error, "%s: the path is not UTF-8", path);
        }
    }
    return json_array_size(project->entries) <= MAX_FILES ||
           refuse(error, "%s: over the limit of %d files", project->target, MAX_FILES);
}

/* Of those that lead to a file: the longest context, then the longest prefix, then the first. */
static char *remapped(const Project *project, const char *importer, const char *import)
{
    static Pattern form = { .source = "^(?:([^:=]*+):)?+([^=]++)=(.*)" };
    const char *name = path_within(importer, project->config->root);
    char *best = NULL;
    gsize best_rank = 0;
    FOR_EACH_ITEM (remapping, project->config->remappings) {
        const char *text = json_string_value(remapping);
        Match match;
        if (!pattern_find(&form, text, strlen(text), 0, &match)) continue;
        g_autofree char *context = match_text(&match, text, 1),
                        *prefix = match_text(&match, text, 2);
        gsize rank = strlen(context) * PATH_MAX + strlen(prefix);
        if (rank <= best_rank || !g_str_has_prefix(import, prefix) ||
            !g_str_has_prefix(name ? name : importer, context))
            continue;
        g_autofree char *path = g_strconcat(text + match.start[3], import + strlen(prefix), NULL);
        if (!is_source(project, path)) continue;
        g_free(best);
        best = g_canonicalize_filename(path, "/");
        best_rank = rank;
    }
    return best;
}

static char *source_at(const Project *project, const char *folder, const char *between,
                       const char *import)
{
    g_autofree char *start = g_build_filename("/", folder, between, NULL);
    g_autofree char *path = g_canonicalize_filename(import, start);
    return is_source(project, path) ? g_steal_pointer(&path) : NULL;
}

/* NULL if there is no such file, which solc will then say. */
static char *resolve(const Project *project, const char *importer, const char *import)
{
    if (g_str_has_prefix(import, "./") || g_str_has_prefix(import, "../"))
        return source_at(project, importer, "..", import);
    char *path = remapped(project, importer, import);
    if (!path) path = source_at(project, project->config->root, "", import);
    FOR_EACH_ITEM (library, project->config->libraries)
        if (!path) path = source_at(project, json_string_value(library), "", import);
    g_autofree char *folder = g_strdup(importer);
    while (!path && *folder) {
        *strrchr(folder, '/') = '\0';
        path = source_at(project, folder, "node_modules", import);
        if (!path && project->config->kind == PROJECT_PLAIN)
            path = source_at(project, folder, "", import);
    }
    return path;
}

static char *text_of(const Project *project, const char *path, GError **error)
{
    const char *laid = json_string_value(json_object_get(project->laid, path));
    return laid ? g_strdup(laid) : text_read(path, project->scope.encoding, error);
}

gboolean project_set_text(Project *project, const char *path, const char *text, GError **error)
{
    json_auto_t *queue = json_pack("[s]", path);
    json_object_set_new(project->texts, path, json_string(text));
    FOR_EACH_ITEM (entry, queue) {
        const char *importer = json_string_value(entry);
        g_autoptr(GArray) imports = solidity_imports(get_string(project->texts, importer));
        json_t *resolved = json_object();
        json_object_set_new(project->imports, importer, resolved);
        for (guint i = 0; i < imports->len; i++) {
            const char *import = g_array_index(imports, Import, i).path;
            g_autofree char *found = resolve(project, importer, import);
            if (found) json_object_set_new(resolved, import, json_string(found));
            if (!found || json_object_get(project->texts, found)) continue;
            g_autofree char *imported = text_of(project, found, error);
            if (!imported) return FALSE;
            json_object_set_new(project->texts, found, json_string(imported));
            json_array_append_new(queue, json_string(found));
        }
    }
    return TRUE;
}

static gboolean find_entries(Project *project, GError **error)
{
    const ProjectConfig *config = project->config;
    if (!g_file_test(project->target, G_FILE_TEST_IS_DIR)) {
        json_array_append_new(project->entries, json_string(project->target));
        return TRUE;
    }
    json_auto_t *visited = json_object();
    if (config->kind == PROJECT_PLAIN || !g_str_equal(project->target, config->root))
        return add_entries(project, project->target, visited, error);
    return add_entries(project, config->sources, visited, error) &&
           (!project->scope.tests || add_entries(project, config->tests, visited, error));
}

gboolean project_read(Project *project, const char *path, GError **error)
{
    if (json_object_get(project->texts, path)) return TRUE;
    g_autofree char *text = text_of(project, path, error);
    return text && project_set_text(project, path, text, error);
}

static gboolean read_entries(Project *project, GError **error)
{
    FOR_EACH_ITEM (entry, project->entries)
        if (!project_read(project, json_string_value(entry), error)) return FALSE;
    return TRUE;
}

void project_lay(Project *project, const char *path, const char *text)
{
    json_object_set_new(project->laid, path, json_string(text));
    json_object_clear(project->texts);
    json_object_clear(project->imports);
}

json_t *project_closure(const Project *project, const json_t *paths)
{
    json_t *distances = json_object();
    json_auto_t *queue = json_copy((json_t *)paths);
    FOR_EACH_ITEM (path, paths) add_integer(distances, json_string_value(path), 0);
    FOR_EACH_ITEM (path, queue)
        FOR_EACH_MEMBER (import, imported,
                         json_object_get(project->imports, json_string_value(path))) {
            if (json_object_get(distances, json_string_value(imported))) continue;
            add_integer(distances, json_string_value(imported),
                        get_integer(distances, json_string_value(path)) + 1);
            json_array_append(queue, imported);
        }
    return distances;
}

json_t *project_sources(const Project *project, const json_t *closure, const char *base,
                        json_t *remappings)
{
    json_t *sources = json_object();
    FOR_EACH_MEMBER (path, distance, closure) {
        const char *name = path_within(path, base);
        json_object_set(sources, name, json_object_get(project->texts, path));
        FOR_EACH_MEMBER (import, imported, json_object_get(project->imports, path)) {
            const char *target = path_within(json_string_value(imported), base);
            if (!g_str_has_prefix(import, "./") && !g_str_has_prefix(import, "../") &&
                !g_str_equal(import, target))
                json_array_append_new(remappings, json_sprintf("%s:%s=%s", name, import, target));
        }
    }
    return sources;
}

static Project *project_new(const char *path, const Scope *scope)
{
    Project *project = g_new(Project, 1);
    *project = (Project){ .target = g_canonicalize_filename(path, NULL),
                          .scope = *scope,
                          .entries = json_array(),
                          .texts = json_object(),
                          .imports = json_object() };
    return project;
}

Project *project_open_confined(const char *root, GError **error)
{
    g_autoptr(Project) project = project_new(root, &(Scope){ 0 });
    project->laid = json_object();
    if (!g_utf8_validate(project->target, -1, NULL))
        return refuse_null(error, "%s: the path is not UTF-8", root);
    project->config = project_config_at(project->target, error);
    return project->config ? g_steal_pointer(&project) : NULL;
}

Project *project_open(const char *path, const Scope *scope, GError **error)
{
    if (!file_exists(path)) return refuse_null(error, "%s: %s", path, g_strerror(ENOENT));
    g_autoptr(Project) project = project_new(path, scope);
    if (!g_utf8_validate(project->target, -1, NULL))
        return refuse_null(error, "%s: the path is not UTF-8", path);
    project->config = project_config_read(project->target, error);
    if (!project->config || !find_entries(project, error) || !read_entries(project, error))
        return NULL;
    if (json_array_size(project->entries) == 0)
        return refuse_null(error, "%s: holds no Solidity to review%s", path,
                           project->left_out ? " but tests and mocks; see --include-tests" : "");
    FOR_EACH_MEMBER (name, text, project->texts)
        if (!text_is_blank(json_string_value(text))) return g_steal_pointer(&project);
    return refuse_null(error, "%s: holds no Solidity to review, only empty files", path);
}

void project_free(Project *project)
{
    if (project->config) project_config_free(project->config);
    json_decref(project->entries);
    json_decref(project->texts);
    json_decref(project->imports);
    json_decref(project->laid);
    g_free(project->target);
    g_free(project);
}
