#include "project-tests.h"

#include "base/error.h"
#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "base/text.h"

enum { LOG_TAIL = 1500 };

const char *tests_command(const Project *project)
{
    g_autoptr(GPtrArray) files =
        project->config->tests ? list_folder(project->config->tests, "", OR_EXIT) : NULL;
    if (!files || files->len == 0) return NULL;
    return project->config->kind == PROJECT_FOUNDRY ? "forge test"
                                                    : "npx --no-install hardhat test";
}

gboolean tests_pass(const Project *project, const char *command, const json_t *changed,
                    GError **error)
{
    g_autofree char *script = home_path("scripts/review/test-a-copy"),
                    *log = scratch_path("tests.log", OR_EXIT);
    g_autofree char *overlay = scratch_path("overlay", OR_EXIT),
                    *work = scratch_path("copy", OR_EXIT);
    make_folder(overlay, OR_EXIT);
    FOR_EACH_MEMBER (path, text, changed) {
        if (!path_within(path, project->config->root))
            return refuse(error, "%s lies outside the project", path);
        g_autofree char *copy =
            g_build_filename(overlay, path_within(path, project->config->root), NULL);
        write_text(copy, json_string_value(text), OR_EXIT);
    }
    int status = process_run(
        (char *[]){ script, project->config->root, overlay, work, log, (char *)command, NULL },
        OR_EXIT);
    if (status == 0) return TRUE;
    g_autoptr(GString) output = read_bytes(log, OR_EXIT);
    g_autofree char *tail =
        text_printable_lines(output->str + output->len - MIN(output->len, LOG_TAIL));
    return refuse(error, "`%s` fails:\n%s", command, tail);
}
