#include "task-files.h"

#include "base/files.h"
#include "base/pattern.h"
#include "base/tree.h"
#include "task-project.h"

/* Editors differ about the end of a file; the prompt must not. A file that is blank is missing. */
static void tidy_ending(json_t *files, const char *name)
{
    g_autofree char *text = g_strchomp(g_strdup(get_string(files, name)));
    if (*text)
        json_object_set_new(files, name, json_sprintf("%s\n", text));
    else
        json_object_del(files, name);
}

gboolean is_tests_file(const char *name, const char *suite)
{
    return g_str_has_prefix(name, suite) &&
           g_strv_contains((const char *[]){ ".js", ".ts", ".t.sol", NULL }, name + strlen(suite));
}

gboolean is_of_a_library(const char *name)
{
    static Pattern folders = { .source =
                                   "^(?:context/)?(?:lib|dependencies)/|(?:^|/)node_modules/" };
    return pattern_test(&folders, name);
}

json_t *files_under(const json_t *files, const char *prefix)
{
    json_t *found = json_object();
    FOR_EACH_MEMBER (name, text, files)
        if (g_str_has_prefix(name, prefix)) json_object_set(found, name + strlen(prefix), text);
    return found;
}

static gboolean add_tree(json_t *files, const char *parent, const char *subfolder, Pattern *wanted,
                         const char *encoding, GError **error)
{
    g_autofree char *folder = g_build_filename(parent, subfolder, NULL);
    json_auto_t *found = read_tree(folder, wanted, encoding, error);
    FOR_EACH_MEMBER (name, text, found) {
        g_autofree char *full = g_build_filename(subfolder, name, NULL);
        json_object_set(files, full, text);
    }
    return found != NULL;
}

/* Sources and configuration, but no build's output. */
static Pattern of_context = { .source = "^(?!(?:out|cache|artifacts|broadcast)/)(?:.*(?:/"
                                        "|\\.sol)|(?:.*/)?(?:foundry\\.toml|remappings\\.txt)"
                                        "|[^/]+\\.(?:[cm]?[jt]s)|package\\.json)\\z" };

static gboolean has_one_of_a_kind(const json_t *files, const char *folder, const char *suite,
                                  GError **error)
{
    const char *found = NULL;
    FOR_EACH_MEMBER (name, text, files) {
        if (!is_tests_file(name, suite)) continue;
        if (found) return refuse(error, "%s: has both %s and %s; keep one", folder, found, name);
        found = name;
    }
    return TRUE;
}

json_t *task_files_read(const char *folder, const char *encoding, GError **error)
{
    static Pattern beside = { .source = "^(?!(?:context|alternatives|wrong|doors|blind|flaws|node_"
                                        "modules|artifacts|cache)/|task\\.json)"
                                        "(?:.*(?:/|\\.(?:sol|json|[cm]?[jt]s))|path\\.txt)\\z" };
    g_autofree char *full = g_canonicalize_filename(folder, NULL),
                    *parent = g_path_get_dirname(full);
    g_autofree char *place = task_place(folder, error),
                    *answer = g_strconcat("context/", place, NULL);
    json_auto_t *files = json_object();
    if (!place || !add_tree(files, parent, "helpers", &beside, encoding, error) ||
        !add_tree(files, folder, "", &beside, encoding, error) ||
        !add_tree(files, folder, "context", &of_context, encoding, error))
        return NULL;
    json_object_del(files, answer);
    json_auto_t *all = json_copy(files);
    FOR_EACH_MEMBER (name, text, all)
        if (is_tests_file(name, "test") || is_tests_file(name, "hidden") ||
            g_strv_contains((const char *[]){ "reference.sol", "skeleton.sol", "scene.sol", NULL },
                            name))
            tidy_ending(files, name);
    return has_one_of_a_kind(files, folder, "test", error) &&
                   has_one_of_a_kind(files, folder, "hidden", error)
               ? json_incref(files)
               : NULL;
}
