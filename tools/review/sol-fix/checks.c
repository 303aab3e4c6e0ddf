#include "checks.h"

#include "base/error.h"
#include "base/pattern.h"
#include "gutting.h"
#include "project-tests.h"
#include "shape.h"

/* Coarser than a fingerprint, which a patch changes by rewording the statement. */
static gboolean is_alike(const Finding *a, const Finding *b)
{
    return g_str_equal(a->check, b->check) && g_str_equal(a->scope, b->scope);
}

/* Suppressed findings count too: hiding one is not removing it. */
static int count_alike(const Scan *scan, const Finding *finding)
{
    int count = 0;
    FOR_EACH (const Finding, other, scan->findings) count += is_alike(other, finding);
    return count;
}

const Finding *finding_now(const PatchedProject *patched, const Finding *finding)
{
    const Finding *alike = NULL;
    FOR_EACH (const Finding, other, patched->scan->findings) {
        if (g_str_equal(other->fingerprint, finding->fingerprint)) return other;
        if (!alike && !other->suppressed && is_alike(other, finding)) alike = other;
    }
    return alike;
}

static int count_suppressions(const char *text)
{
    static Pattern marker = { .source = "slither-disable|@custom:security(?!-)" };
    int count = 0;
    gsize length = strlen(text);
    for (Match match = { 0 }; pattern_next(&marker, text, length, &match);) count++;
    return count;
}

static gboolean removes(const Scan *before, const Scan *after, const Finding *finding,
                        GError **error)
{
    return count_alike(after, finding) < count_alike(before, finding) ||
           refuse(error, "Slither still reports it");
}

static gboolean adds_none(const Scan *before, const Scan *after, GError **error)
{
    FOR_EACH (const Finding, finding, after->findings)
        if (finding->impact <= IMPACT_MEDIUM &&
            count_alike(after, finding) > count_alike(before, finding))
            return refuse(error, "Slither now reports %s in %s", finding->check, finding->scope);
    return TRUE;
}

/* Notes a check that passed, or puts its name before the error of one that did not. */
static gboolean passes(json_t *passed, const char *name, gboolean result, GError **error)
{
    if (result)
        json_array_append_new(passed, json_string(name));
    else
        g_prefix_error(error, "failed \"%s\": ", name);
    return result;
}

json_t *try_patch(PatchedProject *patched, const Finding *finding, const char *text, GError **error)
{
    const Scan *before = patched->scan;
    const char *file = finding->file;
    g_autofree char *path = g_build_filename("/", before->base, file, NULL);
    g_autofree char *old = g_strdup(get_string(patched->project->texts, path));
    json_auto_t *changed = json_copy(patched->changed);
    json_object_set_new(changed, path, json_string(text));
    json_auto_t *passed = json_array();
    project_set_text(patched->project, path, text, OR_EXIT);

    g_autoptr(Scan) after = NULL;
    gboolean good =
        passes(passed, "adds no suppression comment",
               count_suppressions(text) <= count_suppressions(old) ||
                   refuse(error, "it hides the finding"),
               error) &&
        passes(passed, "compiles",
               (after = scan_project(patched->project, &patched->settings, error, OR_EXIT)) != NULL,
               error) &&
        passes(passed, "keeps the ABI", keeps_abi(before, after, error), error) &&
        passes(passed, "keeps the storage slots", keeps_storage(before, after, error), error) &&
        passes(passed, "does not gut a function", keeps_work(before, after, file, error), error) &&
        passes(passed, "removes the finding", removes(before, after, finding, error), error) &&
        passes(passed, "adds no High or Medium finding", adds_none(before, after, error), error) &&
        (!patched->test_command ||
         passes(passed, "passes the project's tests",
                tests_pass(patched->project, patched->test_command, changed, error), error));
    if (!good) {
        project_set_text(patched->project, path, old, OR_EXIT);
        return NULL;
    }
    json_object_update(patched->changed, changed);
    scan_free(patched->scan);
    patched->scan = g_steal_pointer(&after);
    return json_incref(passed);
}
