#include "../lib/match.h"
#include "../lib/proof.h"
#include "base/files.h"
#include "base/text.h"
#include "checks.h"
#include "solidity/members.h"
#include "solidity/solidity.h"

/* Exactly the flaws present can be exploited, and the contract still does its job. */
static void prove(const AuditTask *task, const char *source, guint32 present, const char *subject)
{
    g_autoptr(GError) rejection = NULL;
    if (!proof_compile(source, &rejection, OR_EXIT) || !proof_behaves(task, &rejection, OR_EXIT)) {
        complain(subject, "%s", rejection->message);
        return;
    }
    for (int i = 0; i < task->flaw_count; i++) {
        g_autoptr(GError) failure = NULL;
        ExploitResult result = proof_exploit(task, i, &failure, OR_EXIT);
        if (result != (present >> i & 1 ? EXPLOIT_WORKS : EXPLOIT_STOPPED))
            complain(subject, "the exploit of %s %s%s", task->flaws[i].id,
                     result == EXPLOIT_WORKS    ? "still works"
                     : result == EXPLOIT_BROKEN ? "breaks: "
                                                : "is stopped: ",
                     failure ? failure->message : "");
    }
}

static void check_no_comments(const char *source, const char *subject)
{
    for (gsize at = 0; source[at]; at = MAX(solidity_skip_quoted(source, at), at + 1))
        if (source[at] == '/' && solidity_skip_quoted(source, at) > at &&
            !g_str_has_prefix(source + at, "// SPDX"))
            complain(subject, "line %d: a comment may give an answer away",
                     text_line_at(source, at));
}

static void check_patches(const Variant *listed, int flaw, const char *subfolder, gboolean right)
{
    g_autofree char *folder = g_build_filename(listed->task->flaws[flaw].folder, subfolder, NULL);
    g_autoptr(GPtrArray) paths = list_folder(folder, ".sol", OR_EXIT);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *patch = text_read(paths->pdata[i], NULL, OR_EXIT);
        g_autoptr(GError) rejection = NULL;
        if (proof_patch(listed, flaw, patch, &rejection, OR_EXIT) != right ||
            (rejection && strstr(rejection->message, "compile")))
            complain(paths->pdata[i], "%s", rejection ? rejection->message : "it earns credit");
    }
}

static void check_disabling(const Variant *listed, int number)
{
    const Flaw *flaw = &listed->task->flaws[number];
    g_autoptr(GPtrArray) members = members_of(flaw->fix);
    for (guint i = 0; i < members->len; i++) {
        const Member *member = members->pdata[i];
        if (!g_str_has_prefix(flaw->fix + member->start, "function") || member->kind != MEMBER_CODE)
            continue;
        g_autoptr(GString) patch = g_string_new(flaw->fix);
        g_string_insert(patch, strchr(flaw->fix + member->start, '{') + 1 - flaw->fix,
                        " revert();");
        if (proof_patch(listed, number, patch->str, NULL, OR_EXIT))
            complain(flaw->id, "disabling %s earns credit", member->key);
    }
}

/* The reference's findings must each match its own flaw. */
static void check_findings(const Variant *variant, const char *subject)
{
    json_auto_t *actions = variant_audit(variant, G_MAXUINT32);
    for (int i = 0; i < variant->task->flaw_count; i++) {
        const json_t *params = json_object_get(json_array_get(actions, 2 * (size_t)i), "params");
        if (match_finding(variant, 0, get_string(params, "name"), get_string(params, "location"),
                          get_string(params, "description")) != i)
            complain(subject, "the name, first location and description of %s do not match it",
                     variant->task->flaws[i].id);
    }
}

/* A function's name may hold a word of its flaw's kind. */
static void check_notes(const Variant *listed)
{
    for (int i = 0; i < listed->task->flaw_count; i++)
        FOR_EACH_ITEM (location, json_object_get(listed->task->flaws[i].facts, "locations")) {
            const char *place = json_string_value(location);
            g_autofree char *note = g_strdup_printf("Missing event in %s()", place);
            if (match_finding(listed, 0, note, place, note) == i)
                complain(listed->task->flaws[i].id, "any note that names %s matches it", place);
        }
}

static void check_variant(const AuditTask *task, int seed)
{
    g_autoptr(Variant) variant = variant_new(task, seed, OR_EXIT);
    g_autofree char *subject = g_strdup_printf("seed %d", seed),
                    *source = restore_code(&variant->renaming, variant->source);
    g_autoptr(GError) rejection = NULL;
    if (!proof_compile(variant->source, &rejection, OR_EXIT))
        complain(subject, "once renamed, %s", rejection->message);
    check_findings(variant, subject);
    prove(task, source, variant->present, subject);
    for (int i = 0; i < task->flaw_count; i++) {
        g_autofree char *fix = rename_code(&variant->renaming, task->flaws[i].fix);
        g_autoptr(GError) failure = NULL;
        if (variant_has(variant, i) && !proof_patch(variant, i, fix, &failure, OR_EXIT))
            complain(subject, "the fix of %s earns nothing: %s", task->flaws[i].id,
                     failure->message);
    }
}

char *check_report_task(const AuditTask *task, int seeds)
{
    g_autoptr(Variant) listed = variant_new(task, NO_SEED, OR_EXIT);
    g_autofree char *sound = source_with(task, 0, OR_EXIT);
    check_no_comments(task->source, "contract.sol");
    check_findings(listed, "as listed");
    check_notes(listed);
    prove(task, task->source, listed->present, "as listed");
    prove(task, sound, 0, "with every fix");
    for (int i = 0; i < task->flaw_count; i++) {
        guint32 others = listed->present & ~(1U << i);
        g_autofree char *source = source_with(task, others, OR_EXIT),
                        *subject = g_strconcat("with the fix of ", task->flaws[i].id, NULL);
        check_no_comments(task->flaws[i].fix, subject);
        prove(task, source, others, subject);
        check_disabling(listed, i);
        check_patches(listed, i, "alternatives", TRUE);
        check_patches(listed, i, "wrong", FALSE);
    }
    for (int seed = 1; seed <= seeds && !has_complaints(); seed++) check_variant(task, seed);
    return g_strdup_printf("%d flaws, %d variants", task->flaw_count, seeds);
}
