#include "resolve.h"

#include "base/pattern.h"
#include "selection.h"
#include "solidity.h"

#include <stdlib.h>

static gboolean is_source(const Project *project, const char *given)
{
    g_autofree char *path = g_canonicalize_filename(given, "/");
    if (project->confined && !path_within(path, project->config->root)) return FALSE;
    if (json_object_get(project->laid, path))
        return json_is_string(json_object_get(project->laid, path));
    return g_str_has_suffix(path, ".sol") && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* Of those that lead to a file: the longest context, then the longest prefix, then the first. */
static char *remapped(const Project *project, const ProjectConfig *config, const char *importer,
                      const char *import)
{
    static Pattern form = { .source = "^(?:([^:=]*+):)?+([^=]++)=(.*)" };
    const char *name = path_within(importer, config->root);
    char *best = NULL;
    gsize best_rank = 0;
    FOR_EACH_ITEM (remapping, config->remappings) {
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

static char *as_configured(const Project *project, const ProjectConfig *config,
                           const char *importer, const char *import)
{
    char *path = remapped(project, config, importer, import);
    if (!path) path = source_at(project, config->root, "", import);
    FOR_EACH_ITEM (library, config->libraries)
        if (!path) path = source_at(project, json_string_value(library), "", import);
    return path;
}

/* Of @org/kit/A.sol, the length of @org/kit. */
static gsize package_length(const char *import)
{
    gsize length = strcspn(import, "/");
    return *import == '@' && import[length] ? length + 1 + strcspn(import + length + 1, "/")
                                            : length;
}

/* The target of one of a package's exports may be a list, or lie under conditions. */
static char *export_target(const Project *project, const char *package, const json_t *target,
                           const char *starred)
{
    char *path = NULL;
    FOR_EACH_ITEM (choice, target)
        if (!path) path = export_target(project, package, choice, starred);
    FOR_EACH_MEMBER (condition, choice, target)
        if (!path) path = export_target(project, package, choice, starred);
    if (!json_is_string(target)) return path;
    g_autoptr(GString) name = g_string_new(json_string_value(target));
    g_string_replace(name, "*", starred, 0);
    return source_at(project, package, "", name->str);
}

/* inside starts with a slash. The longest part before a star wins. */
static char *exported(const Project *project, const char *package, const char *inside)
{
    g_autofree char *file = g_build_filename(package, "package.json", NULL);
    g_autofree char *text = file_exists(file) ? text_read(file, NULL, NULL) : NULL;
    json_auto_t *manifest = text ? json_parse(text, strlen(text)) : NULL;
    g_autofree char *name = g_strconcat(".", inside, NULL);
    char *best = NULL;
    gsize best_head = 0;
    FOR_EACH_MEMBER (key, target, json_object_get(manifest, "exports")) {
        gsize head = strcspn(key, "*");
        const char *tail = key[head] ? key + head + 1 : name + MIN(head, strlen(name));
        if (head <= best_head || strncmp(name, key, head) != 0 || (!key[head] && *tail) ||
            !g_str_has_suffix(name + head, tail))
            continue;
        g_autofree char *starred = g_strndup(name + head, strlen(name + head) - strlen(tail));
        char *path = export_target(project, package, target, starred);
        if (!path) continue;
        g_free(best);
        best = path;
        best_head = head;
    }
    return best;
}

static char *installed_in(const Project *project, const char *folder, const char *import)
{
    const char *inside = import + package_length(import);
    g_autofree char *package =
        g_strdup_printf("%s/node_modules/%.*s", folder, (int)(inside - import), import);
    char *path = source_at(project, folder, "node_modules", import);
    if (!path && *inside) path = exported(project, package, inside);
    /* Foundry's libraries, forge-std among them, are imported from their src. */
    return path || !*inside ? path : source_at(project, package, "src", inside + 1);
}

static char *above(const Project *project, const char *importer, const char *import, gboolean loose)
{
    g_autofree char *folder = g_strdup(importer);
    char *path = NULL;
    while (!path && *folder) {
        *strrchr(folder, '/') = '\0';
        path = installed_in(project, folder, import);
        if (!path && loose) path = source_at(project, folder, "", import);
    }
    return path;
}

static gboolean is_relative(const char *import)
{
    return g_str_has_prefix(import, "./") || g_str_has_prefix(import, "../");
}

char *resolve_import(const Project *project, const char *importer, const char *import)
{
    if (is_relative(import)) return source_at(project, importer, "..", import);
    const ProjectConfig *own = project_config_of(project, importer);
    char *path = as_configured(project, own, importer, import);
    if (!path) path = above(project, importer, import, own->kind == PROJECT_PLAIN);
    /* pnpm keeps a package's own dependencies beside the folder that its link leads to. */
    g_autofree char *real = path ? NULL : realpath(importer, NULL);
    if (real && !g_str_equal(real, importer)) path = above(project, real, import, FALSE);
    /* Two tools in one folder share their libraries, and a hoisted package serves many projects. */
    FOR_EACH (const ProjectConfig, other, project->configs)
        if (!path && other != own &&
            (g_str_equal(other->root, own->root) || project_is_dependency(project, importer)))
            path = as_configured(project, other, importer, import);
    return path;
}

static gboolean root_has(const ProjectConfig *config, const char *name, const char *word)
{
    g_autofree char *path = g_build_filename(config->root, name, NULL);
    g_autofree char *text = file_exists(path) ? text_read(path, NULL, NULL) : NULL;
    return text && strstr(text, word);
}

static char *install_command(const ProjectConfig *config, const char *package)
{
    g_autofree char *quoted = g_strconcat("\"", package, "\"", NULL);
    if (root_has(config, "package.json", quoted)) return g_strdup("npm install");
    if (root_has(config, "foundry.toml", "[dependencies]"))
        return g_strdup("forge soldeer install");
    if (root_has(config, ".gitmodules", ""))
        return g_strdup("git submodule update --init --recursive");
    return config->kind == PROJECT_FOUNDRY ? g_strdup("forge install OWNER/REPOSITORY")
                                           : g_strconcat("npm install ", package, NULL);
}

char *resolve_advice(const Project *project)
{
    static Pattern plain_name = { .source = "^[@\\w][\\w./-]*+(?<!\\.sol)\\z" };
    FOR_EACH_MEMBER (importer, text, project->texts) {
        g_autoptr(GArray) imports = solidity_imports(json_string_value(text));
        for (guint i = 0; i < imports->len; i++) {
            const char *import = g_array_index(imports, Import, i).path;
            g_autofree char *package = g_strndup(import, package_length(import));
            if (json_object_get(json_object_get(project->imports, importer), import) ||
                !pattern_test(&plain_name, package))
                continue;
            const ProjectConfig *config = project_config_of(project, importer);
            g_autofree char *command = install_command(config, package);
            return g_strdup_printf("%s is not installed; try `%s` in %s", package, command,
                                   config->root);
        }
    }
    return NULL;
}
