#include "prompt.h"

#include "base/pattern.h"
#include "base/text.h"
#include "solidity/outline.h"
#include "task-files.h"
#include "task-project.h"

char *without_canary(const char *text)
{
    static Pattern line = { .source = "(?m)^[ \\t]*+(?://|#|<!--) solassay canary "
                                      "[\\da-f]{8}-[\\da-f-]{27}.*+\\n?" };
    return pattern_replace(&line, text, "");
}

static void append_fenced(GString *out, const char *heading, const char *language, const char *text)
{
    g_autofree char *fenced = text_fenced(language, text);
    g_string_append_printf(out, "\n%s\n\n%s", heading, fenced);
}

static gboolean is_mentioned(const char *text, const char *name)
{
    const char *file = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    for (const char *at = text; (at = strstr(at, file)); at++)
        if (at == text || !g_ascii_isalnum(at[-1])) return TRUE;
    return FALSE;
}

/* The names of the files that this text would import in a file's place. */
static gboolean add_imports(json_t *names, TaskProject *project, const char *place,
                            const char *text, gboolean libraries, GError **error)
{
    task_project_lay(project, place, text);
    json_auto_t *entries = json_pack("[s]", place);
    json_auto_t *sources = task_project_sources(project, entries, NULL, error);
    json_auto_t *imports = task_project_imports(project, place);
    FOR_EACH_ITEM (name, imports)
        if (libraries || !is_of_a_library(json_string_value(name)))
            json_object_set(names, json_string_value(name), json_true());
    return sources != NULL;
}

/* Those that an answer or the visible tests import, and those that the specification names. With no
 * answer to go by, all of the project's own. */
static json_t *needed_directly(const Task *task, TaskProject *project, const json_t *context,
                               const char *specification, const char *tests, GError **error)
{
    const char *reference = task_file(task, "reference.sol"),
               *skeleton = task_file(task, "skeleton.sol");
    json_auto_t *names = json_object();
    if (!add_imports(names, project, project->place, skeleton, TRUE, error) ||
        !add_imports(names, project, project->place, reference, TRUE, error) ||
        (g_str_has_suffix(tests, ".sol") &&
         !add_imports(names, project, "test/test.t.sol", task_file(task, tests), FALSE, error)))
        return NULL;
    FOR_EACH_MEMBER (name, text, context)
        if (g_str_has_suffix(name, ".sol") && !is_of_a_library(name) &&
            (is_mentioned(specification, name) || (!*reference && !*skeleton)))
            json_object_set(names, name, json_true());
    return json_incref(names);
}

static gboolean must_stay_unseen(const Task *task, const char *name, const char *text)
{
    g_autofree char *tidy = g_strchomp(g_strdup(text)),
                    *answer = g_strchomp(g_strdup(task_file(task, "reference.sol")));
    return !*tidy || g_str_has_suffix(name, ".t.sol") || g_str_equal(tidy, answer);
}

/* The project's own files are shown whole, as their code has consequences. A library, and what is
 * needed only through another file, is shown without its bodies. */
static gboolean append_context(GString *out, const Task *task, TaskProject *project,
                               const char *specification, const char *tests, GError **error)
{
    json_auto_t *context = files_under(task->files, "context/");
    json_auto_t *direct = needed_directly(task, project, context, specification, tests, error);
    if (!direct) return FALSE;
    json_auto_t *queue = json_array();
    FOR_EACH_MEMBER (name, mark, direct) json_array_append_new(queue, json_string(name));
    FOR_EACH_ITEM (entry, queue) {
        const char *name = json_string_value(entry), *text = get_string(context, name);
        if (must_stay_unseen(task, name, text)) continue;
        gboolean whole = json_object_get(direct, name) && !is_of_a_library(name);
        g_autofree char *outline = whole ? NULL : outline_to_read(text);
        g_autofree char *heading = g_strdup_printf(
            "The project has `%s`%s:", name, whole ? "" : ", shown without its functions' bodies");
        append_fenced(out, heading, "solidity", whole ? text : outline);
        json_auto_t *further = json_object();
        if (!is_of_a_library(name) && !add_imports(further, project, name, text, FALSE, error))
            return FALSE;
        FOR_EACH_MEMBER (import, mark, further)
            if (!array_has_string(queue, import)) json_array_append_new(queue, json_string(import));
    }
    return TRUE;
}

static void append_place(GString *out, const Task *task, TaskProject *project)
{
    task_project_lay(project, project->place, task_file(task, "reference.sol"));
    Compiler compiler = task_project_compiler(project, &(Compiler){ 0 });
    g_string_append_printf(out, "\nYour answer is the file `%s`.", project->place);
    if (compiler.version && !g_str_equal(compiler.version, "auto"))
        g_string_append_printf(out, " It is compiled with solc %s.", compiler.version);
    if (project->has_context)
        g_string_append(
            out, " It may import the project's files, by their paths from the project's root.");
    g_string_append_c(out, '\n');
}

char *prompt_of_task(const Task *task, const char *specification, gboolean hide_tests,
                     GError **error)
{
    const char *tests = hide_tests ? "" : task_tests_name(task, "test");
    g_autoptr(TaskProject) project = task_project_open(task->folder, error);
    if (!project) return NULL;
    g_autoptr(GString) out = g_string_new(specification);
    if (!g_str_equal(project->place, SAMPLE_SOURCE)) append_place(out, task, project);
    if (project->has_context && !append_context(out, task, project, specification, tests, error))
        return NULL;

    const char *skeleton = task_file(task, "skeleton.sol");
    if (*skeleton && !strstr(specification, skeleton))
        append_fenced(out, "Complete this file:", "solidity", skeleton);
    if (*skeleton)
        g_string_append(
            out, "\nReply with the whole file, or only with the functions that you write.\n");
    if (*task_file(task, tests))
        append_fenced(out, "The contract must pass these tests:",
                      g_str_has_suffix(tests, ".sol") ? "solidity" : strrchr(tests, '.') + 1,
                      task_file(task, tests));
    return without_canary(out->str);
}
