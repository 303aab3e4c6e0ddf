#include "task-project.h"

#include "base/files.h"
#include "base/pattern.h"
#include "graders/solc.h"
#include "solidity/pragma.h"

static gboolean has_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return file_exists(path);
}

char *task_place(const char *folder, GError **error)
{
    static Pattern plain = { .source = "^(?:[\\w@][\\w@.+-]*+/)*+\\w[\\w.+-]*\\.sol\\z" };
    if (folder && has_file(folder, "path.txt")) {
        g_autofree char *path = g_build_filename(folder, "path.txt", NULL),
                        *text = text_read(path, NULL, error);
        if (!text) return NULL;
        const char *place = g_strdelimit(g_strstrip(text), "\\", '/');
        place += g_str_has_prefix(place, "./") ? 2 : 0;
        return pattern_test(&plain, place)
                   ? g_strdup(place)
                   : refuse_null(
                         error,
                         "%s: expected one path from the project's root, such as src/Vault.sol",
                         path);
    }
    for (const char *const *mark =
             (const char *[]){ "context", "skeleton.sol", "test.t.sol", "hidden.t.sol", NULL };
         folder && *mark; mark++) {
        if (!has_file(folder, *mark)) continue;
        g_autofree char *full = g_canonicalize_filename(folder, NULL),
                        *name = g_filename_display_basename(full);
        return g_strdup_printf("src/%s.sol", name);
    }
    return g_strdup(SAMPLE_SOURCE);
}

TaskProject *task_project_open(const char *folder, GError **error)
{
    g_autofree char *context = g_build_filename(folder ? folder : "/dev/null", "context", NULL);
    g_autoptr(TaskProject) task = g_new0(TaskProject, 1);
    task->has_context = file_exists(context);
    task->place = task_place(folder, error);
    task->project = task->place ? project_open_confined(context, error) : NULL;
    return task->project ? g_steal_pointer(&task) : NULL;
}

void task_project_free(TaskProject *task)
{
    if (task->project) project_free(task->project);
    g_free(task->place);
    g_free(task);
}

static char *path_of(const TaskProject *task, const char *name)
{
    return g_build_filename(task->project->config->root, name, NULL);
}

void task_project_lay(TaskProject *task, const char *name, const char *text)
{
    g_autofree char *path = path_of(task, name);
    project_lay(task->project, path, text);
}

json_t *task_project_sources(TaskProject *task, const json_t *entries, json_t *remappings,
                             GError **error)
{
    json_auto_t *paths = json_array();
    FOR_EACH_ITEM (entry, entries) {
        g_autofree char *path = path_of(task, json_string_value(entry));
        if (!project_read(task->project, path, error)) return NULL;
        json_array_append_new(paths, json_string(path));
    }
    json_auto_t *closure = project_closure(task->project, paths);
    return project_sources(task->project, closure, task->project->config->root, remappings);
}

json_t *task_project_imports(const TaskProject *task, const char *name)
{
    g_autofree char *path = path_of(task, name);
    json_t *names = json_array();
    FOR_EACH_MEMBER (import, imported, json_object_get(task->project->imports, path))
        json_array_append_new(names, json_string(path_within(json_string_value(imported),
                                                             task->project->config->root)));
    return names;
}

Compiler task_project_compiler(const TaskProject *task, const Compiler *chosen)
{
    Compiler compiler = *chosen;
    if (!task->has_context) return compiler;
    const ProjectConfig *config = task->project->config;
    g_autofree char *path = path_of(task, task->place);
    json_auto_t *ranges = json_array();
    pragmas_collect(get_string(task->project->laid, path), ranges);
    const json_t *own = project_config_compiler(config, path, ranges);
    const char *version = get_string(own, "version");
    g_autofree char *native =
        *version && chosen->native ? solc_native_version(chosen->native, NULL) : NULL;
    compiler.imports = NULL;
    if (*version && g_strcmp0(native, version) != 0) compiler.native = NULL;
    if (*version || !compiler.version) compiler.version = (char *)(*version ? version : "auto");
    if (own)
        compiler.settings =
            json_object_get(own, "settings") ? json_object_get(own, "settings") : json_null();
    return compiler;
}

char *task_project_compile(TaskProject *task, const char *reply, const Compiler *chosen,
                           const Limits *limits, const char *subject, GError **error)
{
    task_project_lay(task, task->place, reply);
    json_auto_t *entries = json_pack("[s]", task->place);
    json_auto_t *remappings = json_array();
    json_auto_t *sources = task_project_sources(task, entries, remappings, error);
    Compiler compiler = task_project_compiler(task, chosen);
    return sources ? compiler_run(&compiler, limits, &(Sources){ sources, remappings, task->place },
                                  subject, error)
                   : NULL;
}
