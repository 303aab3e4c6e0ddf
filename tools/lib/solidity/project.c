#include "project.h"

#include "base/error.h"
#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"
#include "project-config.h"
#include "solidity.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_FILES = 20000 };

const char *path_within(const char *path, const char *folder)
{
    gsize length = g_str_equal(folder, "/") ? 0 : strlen(folder);
    if (strncmp(path, folder, length) != 0) return NULL;
    return path[length] == '/' ? path + length + 1 : path[length] ? NULL : path + length;
}

/* What the user named is never left out for where it lies. */
static const char *part_that_tells(const Project *project, const char *path)
{
    const char *inside = path_within(path, project->target);
    if (!inside) inside = path_within(path, project->root);
    if (inside) return inside;
    const char *packages = strstr(path, "/node_modules/");
    return packages ? packages + 1 : strrchr(path, '/') + 1;
}

static gboolean is_dependency(const Project *project, const char *path)
{
    static Pattern packages = { .source = "(?:^|/)node_modules(?:/|\\z)" };
    FOR_EACH_ITEM (library, project->libraries)
        if (path_within(path, json_string_value(library)) &&
            !(path_within(path, project->target) &&
              path_within(project->target, json_string_value(library))))
            return TRUE;
    return pattern_test(&packages, part_that_tells(project, path));
}

static gboolean is_test(const Project *project, const char *path)
{
    static Pattern test = {
        .source = "(?:^|/)(?:(?i:tests?|mocks?)/|Mock[A-Z\\d_][^/]*\\z)|(?:Mock|\\.t|\\.s)\\.sol\\z"
    };
    return pattern_test(&test, part_that_tells(project, path));
}

gboolean project_reviews(const Project *project, const char *path)
{
    return is_dependency(project, path) ? project->scope.dependencies
                                        : project->scope.tests || !is_test(project, path);
}

static gboolean is_source(const char *path)
{
    return g_str_has_suffix(path, ".sol") && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static void add_entries(Project *project, const char *folder, json_t *visited)
{
    g_autofree char *real = realpath(folder, NULL);
    if (!real || json_object_get(visited, real)) return; /* links may go in circles */
    json_object_set_new_nocheck(visited, real, json_true());
    g_autoptr(GPtrArray) paths = list_folder(folder, "", OR_EXIT);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (is_dependency(project, path)) continue;
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            add_entries(project, path, visited);
        else if (g_str_has_suffix(path, ".sol") && !project_reviews(project, path))
            project->left_out++;
        else if (g_str_has_suffix(path, ".sol") &&
                 json_array_append_new(project->entries, json_string(path)) != 0)
            fail("%s: the path is not UTF-8", path);
    }
    if (json_array_size(project->entries) > MAX_FILES)
        fail("%s: over the limit of %d files", project->target, MAX_FILES);
}

/* Of those that lead to a file: the longest context, then the longest prefix, then the first. */
static char *remapped(const Project *project, const char *importer, const char *import)
{
    static Pattern form = { .source = "^(?:([^:=]*+):)?+([^=]++)=(.*)" };
    const char *name = path_within(importer, project->root);
    char *best = NULL;
    gsize best_rank = 0;
    FOR_EACH_ITEM (remapping, project->remappings) {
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
        if (!is_source(path)) continue;
        g_free(best);
        best = g_canonicalize_filename(path, "/");
        best_rank = rank;
    }
    return best;
}

static char *source_at(const char *folder, const char *between, const char *import)
{
    g_autofree char *start = g_build_filename("/", folder, between, NULL);
    g_autofree char *path = g_canonicalize_filename(import, start);
    return is_source(path) ? g_steal_pointer(&path) : NULL;
}

/* NULL if there is no such file, which solc will then say. */
static char *resolve(const Project *project, const char *importer, const char *import)
{
    if (g_str_has_prefix(import, "./") || g_str_has_prefix(import, "../"))
        return source_at(importer, "..", import);
    char *path = remapped(project, importer, import);
    if (!path) path = source_at(project->root, "", import);
    FOR_EACH_ITEM (library, project->libraries)
        if (!path) path = source_at(json_string_value(library), "", import);
    g_autofree char *folder = g_strdup(importer);
    while (!path && *folder) {
        *strrchr(folder, '/') = '\0';
        path = source_at(folder, "node_modules", import);
        if (!path && project->kind == PROJECT_PLAIN) path = source_at(folder, "", import);
    }
    return path;
}

void project_set_text(Project *project, const char *path, const char *text)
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
            g_autofree char *imported = text_read(found, project->scope.encoding, OR_EXIT);
            json_object_set_new(project->texts, found, json_string(imported));
            json_array_append_new(queue, json_string(found));
        }
    }
}

static void find_entries(Project *project)
{
    json_auto_t *visited = json_object();
    gboolean whole = project->kind != PROJECT_PLAIN && g_str_equal(project->target, project->root);
    if (!g_file_test(project->target, G_FILE_TEST_IS_DIR))
        json_array_append_new(project->entries, json_string(project->target));
    else
        add_entries(project, whole ? project->sources : project->target, visited);
    if (whole && project->scope.tests) add_entries(project, project->tests, visited);
}

Project *project_open(const char *path, const Scope *scope)
{
    if (!file_exists(path)) fail("%s: %s", path, g_strerror(ENOENT));
    Project *project = g_new(Project, 1);
    *project = (Project){ .scope = *scope,
                          .target = g_canonicalize_filename(path, NULL),
                          .libraries = json_array(),
                          .remappings = json_array(),
                          .compilers = json_array(),
                          .overrides = json_object(),
                          .entries = json_array(),
                          .texts = json_object(),
                          .imports = json_object() };
    if (!g_utf8_validate(project->target, -1, NULL)) fail("%s: the path is not UTF-8", path);
    project_configure(project);
    find_entries(project);
    if (json_array_size(project->entries) == 0)
        fail("%s: holds no Solidity to review%s", path,
             project->left_out ? " but tests and mocks; see --include-tests" : "");
    FOR_EACH_ITEM (entry, project->entries) {
        if (json_object_get(project->texts, json_string_value(entry))) continue;
        g_autofree char *text = text_read(json_string_value(entry), scope->encoding, OR_EXIT);
        project_set_text(project, json_string_value(entry), text);
    }
    gboolean blank = TRUE;
    FOR_EACH_MEMBER (name, text, project->texts) blank &= text_is_blank(json_string_value(text));
    if (blank) fail("%s: holds no Solidity to review, only empty files", path);
    return project;
}

void project_free(Project *project)
{
    json_t *const parts[] = { project->libraries, project->remappings,     project->compilers,
                              project->overrides, project->slither_config, project->entries,
                              project->texts,     project->imports };
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) json_decref(parts[i]);
    g_free(project->target);
    g_free(project->root);
    g_free(project->sources);
    g_free(project->tests);
    g_free(project);
}
