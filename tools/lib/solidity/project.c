#include "project.h"

#include "base/text.h"
#include "resolve.h"
#include "selection.h"
#include "solidity.h"
#include "standard-json.h"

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
            g_autofree char *found = resolve_import(project, importer, import);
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

static Project *project_new(const Scope *scope)
{
    Project *project = g_new(Project, 1);
    *project =
        (Project){ .scope = *scope,
                   .targets = json_array(),
                   .configs = g_ptr_array_new_with_free_func((GDestroyNotify)project_config_free),
                   .found = json_object(),
                   .entries = json_array(),
                   .texts = json_object(),
                   .imports = json_object(),
                   .laid = scope->overlay ? json_copy(scope->overlay) : json_object() };
    return project;
}

static gboolean add_target(Project *project, const char *path, GError **error)
{
    g_autofree char *target = g_canonicalize_filename(path, NULL);
    if (json_array_append_new(project->targets, json_string(target)) != 0)
        return refuse(error, "%s: the path is not UTF-8", path);
    gboolean is_input = is_standard_json(target);
    g_autoptr(ProjectConfig) config = project->confined ? project_config_at(target, error)
                                      : is_input ? standard_json_read(target, project->laid, error)
                                                 : project_config_read(target, error);
    if (!config) return FALSE;
    if (project_configs_hold(project->configs, config->root, config->kind)) return TRUE;
    const char *root = config->root;
    g_ptr_array_add(project->configs, g_steal_pointer(&config));
    project->config = project->configs->pdata[0];
    return project->scope.alone || project_configs_add(project->configs, root, error);
}

Project *project_open_confined(const char *root, GError **error)
{
    g_autoptr(Project) project = project_new(&(Scope){ .alone = TRUE });
    project->confined = TRUE;
    return add_target(project, root, error) ? g_steal_pointer(&project) : NULL;
}

static void *refuse_empty(const Project *project, GError **error)
{
    FOR_EACH_MEMBER (path, present, project->found) {
        const char *rule = project_rule_against(project, path);
        if (g_strcmp0(rule, RULE_TEST) == 0)
            return refuse_null(error,
                               "%s: holds no Solidity to review but tests and mocks; see "
                               "--include-tests",
                               project->name);
    }
    FOR_EACH_MEMBER (path, present, project->found) {
        const char *rule = project_rule_against(project, path);
        return refuse_null(error, "%s: holds no Solidity to review; %s is left out: %s",
                           project->name, path, rule ? rule : "not understood");
    }
    return refuse_null(error, "%s: holds no Solidity to review", project->name);
}

Project *project_open(char *const *paths, const Scope *scope, GError **error)
{
    g_autoptr(Project) project = project_new(scope);
    project->name = g_strjoinv(" ", (char **)paths);
    for (; *paths; paths++)
        if (!(file_exists(*paths) || refuse_errno(error, *paths)) ||
            !add_target(project, *paths, error))
            return NULL;
    if (!project_select(project, error) || !read_entries(project, error)) return NULL;
    if (scope->overlay) return g_steal_pointer(&project);
    if (json_array_size(project->entries) == 0) return refuse_empty(project, error);
    FOR_EACH_MEMBER (name, text, project->texts)
        if (!text_is_blank(json_string_value(text))) return g_steal_pointer(&project);
    return refuse_null(error, "%s: holds no Solidity to review, only empty files", project->name);
}

void project_free(Project *project)
{
    json_t *const parts[] = { project->targets, project->found,   project->listed, project->entries,
                              project->texts,   project->imports, project->laid };
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) json_decref(parts[i]);
    g_ptr_array_unref(project->configs);
    g_free(project->name);
    g_free(project);
}
