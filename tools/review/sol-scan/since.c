#include "since.h"

#include "../lib/baseline.h"
#include "base/process.h"
#include "reported.h"
#include "solidity/selection.h"

static char *git(const char *folder, const char *const *words, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "git", "-C", folder, "-c", "core.quotePath=false", NULL);
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    return process_output((const char *const *)command, error);
}

/* The Solidity files that differ from the commit, each with its text there or null. */
static json_t *overlay_at(const Project *project, const char *ref)
{
    const char *root = project->config->root;
    g_autofree char *wanted = g_strconcat(ref, "^{commit}", NULL);
    g_autoptr(GError) cause = NULL;
    g_autofree char *commit =
        git(root, (const char *[]){ "rev-parse", "--verify", "--end-of-options", wanted, NULL },
            &cause);
    if (!commit)
        fail("--since %s: no such commit; a shallow clone must fetch it first (%s)", ref,
             cause->message);
    g_strchomp(commit);
    g_autofree char *up = git(root, (const char *[]){ "rev-parse", "--show-cdup", NULL }, OR_EXIT);
    g_autofree char *top = g_canonicalize_filename(g_strchomp(up), root);
    g_autofree char *listing =
        git(top, (const char *[]){ "ls-tree", "-r", "--name-only", commit, NULL }, OR_EXIT);
    g_autofree char *changes =
        git(top,
            (const char *[]){ "diff", "--name-only", "--no-renames", "--diff-filter=a", commit,
                              "--", "*.sol", NULL },
            OR_EXIT);
    g_auto(GStrv) known = g_strsplit(listing, "\n", -1), changed = g_strsplit(changes, "\n", -1);

    /* A file of ours that the commit lacks is new, whether or not git tracks it now. */
    json_t *overlay = json_object();
    FOR_EACH_MEMBER (path, text, project->texts)
        if (project_reviews(project, path)) json_object_set(overlay, path, json_null());
    for (char **name = known; *name; name++) {
        g_autofree char *path = g_build_filename(top, *name, NULL);
        /* git does not see what a link leads to change. */
        if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK)) json_object_del(overlay, path);
    }
    for (char **name = changed; *name && **name; name++) {
        g_autofree char *object = g_strconcat(commit, ":", *name, NULL),
                        *path = g_build_filename(top, *name, NULL);
        g_autofree char *saved =
            git(top, (const char *[]){ "cat-file", "blob", object, NULL }, NULL);
        g_autoptr(GString) bytes = g_string_new(saved);
        g_autofree char *text = saved ? text_decode(bytes, project->scope.encoding, NULL) : NULL;
        json_object_set_new(overlay, path, text ? json_string(text) : json_null());
    }
    return overlay;
}

json_t *findings_since(const Project *project, char *const *paths, const ScanSettings *settings,
                       const char *ref, const char *folder)
{
    Scope scope = project->scope;
    json_auto_t *overlay = overlay_at(project, ref);
    scope.overlay = overlay;
    ScanSettings plain = { .compiler = settings->compiler, .limits = settings->limits };
    g_autoptr(Project) past = project_open(paths, &scope, OR_EXIT);
    g_autoptr(GError) rejection = NULL;
    g_autoptr(Scan) scan = scan_project(past, &plain, &rejection, OR_EXIT);
    json_t *entries = json_array();
    if (!scan) {
        warning("--since %s: every finding counts as new, as the code then %.300s", ref,
                rejection->message);
        return entries;
    }
    json_auto_t *findings = reported_findings(past, scan, folder, FALSE);
    FOR_EACH_ITEM (finding, findings) json_array_append_new(entries, baseline_entry(finding));
    return entries;
}
