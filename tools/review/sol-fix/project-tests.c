#include "project-tests.h"

#include "base/error.h"
#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "base/text.h"
#include "solidity/selection.h"

enum { LOG_TAIL = 1500 };

const char *tests_command(const PatchedProject *patched, const char *path)
{
    const ProjectConfig *config = project_config_of(patched->project, path);
    if (patched->test_command) return patched->test_command;
    g_autoptr(GPtrArray) files = config->tests ? list_folder(config->tests, "", OR_EXIT) : NULL;
    if (!files || files->len == 0 || config->kind == PROJECT_TRUFFLE) return NULL;
    return config->kind == PROJECT_FOUNDRY ? "forge test" : "npx --no-install hardhat test";
}

/* A command of the user's own runs where the review began. */
static const char *root_for(const PatchedProject *patched, const char *path)
{
    const Project *project = patched->project;
    return (patched->test_command ? project->config : project_config_of(project, path))->root;
}

const char *tests_broken(PatchedProject *patched, const char *path)
{
    const char *root = root_for(patched, path);
    g_autoptr(GError) cause = NULL;
    if (!json_object_get(patched->broken, root)) {
        if (tests_command(patched, path)) tests_pass(patched, path, NULL, &cause);
        g_prefix_error(&cause, "no patch can be checked, as even without one ");
        json_object_set_new(patched->broken, root,
                            cause ? json_string(cause->message) : json_null());
    }
    return json_string_value(json_object_get(patched->broken, root));
}

gboolean tests_pass(const PatchedProject *patched, const char *file, const json_t *changed,
                    GError **error)
{
    const char *root = root_for(patched, file), *command = tests_command(patched, file);
    g_autofree char *script = home_path("scripts/review/test-a-copy"),
                    *log = scratch_path("tests.log", OR_EXIT);
    g_autofree char *overlay = scratch_path("overlay", OR_EXIT),
                    *work = scratch_path("copy", OR_EXIT);
    make_folder(overlay, OR_EXIT);
    FOR_EACH_MEMBER (path, text, changed) {
        if (!path_within(path, root) && !g_str_equal(path, file)) continue;
        if (!path_within(path, root)) return refuse(error, "%s lies outside the project", path);
        g_autofree char *copy = g_build_filename(overlay, path_within(path, root), NULL);
        write_text(copy, json_string_value(text), OR_EXIT);
    }
    int status = process_run(
        (char *[]){ script, (char *)root, overlay, work, log, (char *)command, NULL }, OR_EXIT);
    if (status == 0) return TRUE;
    g_autoptr(GString) output = read_bytes(log, OR_EXIT);
    g_autofree char *tail =
        text_printable_lines(output->str + output->len - MIN(output->len, LOG_TAIL));
    return refuse(error, "`%s` fails:\n%s", command, tail);
}
