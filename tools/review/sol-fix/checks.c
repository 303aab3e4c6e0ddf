#include "checks.h"

#include "base/error.h"
#include "base/pattern.h"
#include "graders/findings.h"
#include "gutting.h"
#include "shape.h"
#include "trial.h"

/* Coarser than a fingerprint, which a patch changes by rewording the statement. */
static gboolean is_alike(const json_t *a, const json_t *b)
{
    return has_string(a, "check", get_string(b, "check")) &&
           has_string(a, "scope", get_string(b, "scope"));
}

/* Suppressed findings count too: hiding one is not removing it. */
static int count_alike(const Scan *scan, const json_t *finding)
{
    int count = 0;
    FOR_EACH_ITEM (other, scan->findings) count += is_alike(other, finding);
    return count;
}

const json_t *finding_now(const Workshop *workshop, const json_t *finding)
{
    const json_t *alike = NULL;
    FOR_EACH_ITEM (other, workshop->scan->findings) {
        if (has_string(other, "fingerprint", get_string(finding, "fingerprint"))) return other;
        if (!alike && !get_boolean(other, "suppressed") && is_alike(other, finding)) alike = other;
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

static gboolean removes(const Scan *before, const Scan *after, const json_t *finding,
                        GError **error)
{
    return count_alike(after, finding) < count_alike(before, finding) ||
           refuse(error, "Slither still reports it");
}

static gboolean adds_none(const Scan *before, const Scan *after, GError **error)
{
    FOR_EACH_ITEM (finding, after->findings)
        if (finding_impact(finding) <= IMPACT_MEDIUM &&
            count_alike(after, finding) > count_alike(before, finding))
            return refuse(error, "Slither now reports %s in %s", get_string(finding, "check"),
                          get_string(finding, "scope"));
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

json_t *try_patch(Workshop *workshop, const json_t *finding, const char *text, GError **error)
{
    const Scan *before = workshop->scan;
    const char *file = get_string(finding, "file");
    g_autofree char *path = g_build_filename("/", before->base, file, NULL);
    g_autofree char *old = g_strdup(get_string(workshop->project->texts, path));
    json_auto_t *changed = json_copy(workshop->changed);
    json_object_set_new(changed, path, json_string(text));
    json_auto_t *passed = json_array();
    project_set_text(workshop->project, path, text);

    g_autoptr(Scan) after = NULL;
    gboolean good =
        passes(passed, "adds no suppression comment",
               count_suppressions(text) <= count_suppressions(old) ||
                   refuse(error, "it hides the finding"),
               error) &&
        passes(passed, "compiles",
               (after = scan_project(workshop->project, workshop->generate_code, TRUE, error)) !=
                   NULL,
               error) &&
        passes(passed, "keeps the ABI", keeps_abi(before, after, error), error) &&
        passes(passed, "keeps the storage slots", keeps_storage(before, after, error), error) &&
        passes(passed, "does not gut a function", keeps_work(before, after, file, error), error) &&
        passes(passed, "removes the finding", removes(before, after, finding, error), error) &&
        passes(passed, "adds no High or Medium finding", adds_none(before, after, error), error) &&
        (!workshop->test_command ||
         passes(passed, "passes the project's tests",
                tests_pass(workshop->project, workshop->test_command, changed, error), error));
    if (!good) {
        project_set_text(workshop->project, path, old);
        return NULL;
    }
    json_object_update(workshop->changed, changed);
    scan_free(workshop->scan);
    workshop->scan = g_steal_pointer(&after);
    return json_incref(passed);
}
