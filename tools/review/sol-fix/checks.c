#include "checks.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "behaviour.h"
#include "gutting.h"
#include "kinds.h"
#include "project-tests.h"
#include "running.h"
#include "shape.h"
#include "solidity/members.h"

#define DOES_LESS "a stranger can do less"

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

static char *squeezed(const char *text, gsize length)
{
    g_autofree char *part = g_strndup(text, length);
    return text_squeezed(part);
}

static int count_in_modifiers(const char *source, const char *code)
{
    int count = 0;
    g_autoptr(GPtrArray) items = members_of(source);
    FOR_EACH (const Member, item, items)
        for (guint i = 0; item->members && i < item->members->len; i++) {
            const Member *member = item->members->pdata[i];
            g_autofree char *text = squeezed(source + member->start, member->end - member->start);
            count += g_str_has_prefix(text, "modifier") && strstr(text, code);
        }
    return count;
}

/* Many detectors do not look into modifiers. A write that moves before a call is a fix, though. */
static gboolean is_moved(const Finding *finding, const char *old, const char *text)
{
    FOR_EACH (const Element, element, finding->elements) {
        if (kind_of(finding) == KIND_REENTRY || !g_str_equal(element->type, "node") ||
            !g_str_equal(element->file, finding->file) || (gsize)element->start >= strlen(old))
            continue;
        const char *statement = old + element->start;
        g_autofree char *code = squeezed(statement, strcspn(statement, ",;{\""));
        if (count_in_modifiers(text, code) > count_in_modifiers(old, code)) return TRUE;
    }
    return FALSE;
}

static gboolean is_reported_less(const Scan *before, const Scan *after, const Finding *finding)
{
    return count_alike(after, finding) < count_alike(before, finding);
}

static gboolean has_new_gaps(const Scan *before, const Scan *after)
{
    return json_array_size(after->gaps) > json_array_size(before->gaps);
}

static gboolean removes(const Scan *before, const Scan *after, const Finding *finding,
                        gboolean moved, GError **error)
{
    if (moved) return refuse(error, "the flaw was only moved into a modifier");
    if (has_new_gaps(before, after)) return refuse(error, "Slither cannot analyse the patch");
    return is_reported_less(before, after, finding) || refuse(error, "Slither still reports it");
}

/* An allow-list is the usual fix for this one, and Slither does not see it. The run must. */
static gboolean is_left_to_the_run(const Scan *before, const Scan *after, const Finding *finding)
{
    return g_str_equal(finding->check, "controlled-delegatecall") &&
           !is_reported_less(before, after, finding) && !has_new_gaps(before, after);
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

static gboolean storage_passes(const Scan *before, const Scan *after, json_t *passed,
                               GError **error)
{
    gboolean same = keeps_storage(before, after, TRUE, NULL);
    gboolean keeps = same || keeps_storage(before, after, FALSE, error);
    return passes(passed,
                  keeps && !same ? "moves storage slots only where nothing looks upgradeable"
                                 : "keeps the storage slots",
                  keeps, error);
}

static gboolean runs_well(const Scan *before, const Scan *after, const Finding *finding,
                          json_t *passed, json_t *skipped, GError **error)
{
    g_autoptr(GError) reason = NULL;
    json_auto_t *tallies = run_both(before, after, finding, &reason);
    if (!tallies)
        return json_array_append_new(skipped,
                                     json_sprintf("the contract, as %s", reason->message)) == 0;
    if (!passes(passed, "honest calls work as before", keeps_honest_use(tallies, finding, error),
                error) ||
        !passes(passed, "a stranger can do nothing new", opens_nothing(tallies, finding, error),
                error))
        return FALSE;
    Kind kind = kind_of(finding);
    if (kind == KIND_UNCHECKED &&
        !passes(passed, "books no failed payment", minds_failure(tallies, finding, error), error))
        return FALSE;
    if (g_str_equal(finding->check, "msg-value-loop") &&
        !passes(passed, "changes what is paid", changes_something(tallies, finding, error), error))
        return FALSE;
    if (is_left_to_the_run(before, after, finding) && !stays_open(tallies, finding, error))
        return FALSE;
    gboolean is_abusable = kind == KIND_REENTRY || kind_is_about_rights(kind);
    if (is_abusable && showed_abuse(tallies, finding))
        return passes(passed, DOES_LESS, ends_abuse(tallies, finding, error), error);
    if (!reached_flaw(tallies, finding))
        json_array_append_new(skipped, json_string("the flawed code, as no call of it worked"));
    else if (is_abusable)
        json_array_append_new(skipped, json_string("an attack, as none was found on the original"));
    return TRUE;
}

json_t *try_patch(PatchedProject *patched, const Finding *finding, const char *text, GError **error)
{
    const Scan *before = patched->scan;
    g_autofree char *path = g_build_filename("/", before->base, finding->file, NULL);
    g_autofree char *old = g_strdup(get_string(patched->project->texts, path));
    json_auto_t *changed = json_copy(patched->changed);
    json_object_set_new(changed, path, json_string(text));
    json_auto_t *passed = json_array(), *skipped = json_array();
    gboolean has_tests = tests_command(patched, path) != NULL;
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
        passes(passed, "keeps the ABI", keeps_abi(before, after, finding, error), error) &&
        storage_passes(before, after, passed, error) &&
        passes(passed, "does not gut a function", keeps_work(before, after, finding, error),
               error) &&
        (is_left_to_the_run(before, after, finding) ||
         passes(passed, "removes the finding",
                removes(before, after, finding, is_moved(finding, old, text), error), error)) &&
        passes(passed, "adds no High or Medium finding", adds_none(before, after, error), error) &&
        runs_well(before, after, finding, passed, skipped, error) &&
        (!is_left_to_the_run(before, after, finding) ||
         passes(passed, "closes the flaw, though Slither will still report it",
                array_has_string(passed, DOES_LESS) || refuse(error, "no run could show that"),
                error)) &&
        (!has_tests || passes(passed, "passes the project's tests",
                              tests_pass(patched, path, changed, error), error));
    if (!good) {
        project_set_text(patched->project, path, old, OR_EXIT);
        return NULL;
    }
    json_object_update(patched->changed, changed);
    scan_free(patched->scan);
    patched->scan = g_steal_pointer(&after);
    if (!has_tests)
        json_array_append_new(skipped, json_string("the project's tests, as none were found"));
    return json_pack("{ss sO sO}", "status", "checked", "checks", passed, "notRun", skipped);
}
