#include "report.h"

#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "match.h"

#include <unistd.h>

gboolean prose_credit_check(double prose_credit, GError **error)
{
    return (prose_credit >= 0 && prose_credit <= 1) ||
           refuse_usage(error, "--prose-credit must be from 0 to 1");
}

Report *report_new(const AuditTask *task, gint64 seed, double prose_credit, GError **error)
{
    Variant *variant = variant_new(task, seed, error);
    if (!variant) return NULL;
    Report *report = g_new(Report, 1);
    *report =
        (Report){ .variant = variant, .prose_credit = prose_credit, .findings = json_array() };
    return report;
}

void report_free(Report *report)
{
    variant_free(report->variant);
    json_decref(report->findings);
    for (int i = 0; i < MAX_FLAWS; i++) g_free(report->untried[i]);
    g_free(report);
}

static gboolean is_listed(const Report *report)
{
    return report->variant->seed == NO_SEED;
}

static char *text_of(const json_t *params, const char *key)
{
    return g_strstrip(g_strdup(get_string(params, key)));
}

static const char *credit_finding(Report *report, int flaw, const char *severity)
{
    if (flaw == NO_FLAW || !variant_has(report->variant, flaw)) {
        report->false_positives++;
        if (flaw != NO_FLAW) report->misreported |= 1U << flaw;
        return "It matches no flaw.";
    }
    Credit *credit = &report->credits[flaw];
    if (credit->found) return "It repeats an earlier finding.";
    gboolean right = array_has_string(
        json_object_get(report->variant->task->flaws[flaw].facts, "severity"), severity);
    *credit = (Credit){ .found = TRUE, .detection = right ? 1 : 0.5 };
    return right ? "It matches a flaw." : "It matches a flaw, of another severity.";
}

static json_t *add_finding(Report *report, const json_t *params)
{
    g_autofree char *name = text_of(params, "name"), *location = text_of(params, "location"),
                    *description = text_of(params, "description");
    g_autofree char *severity = g_strstrip(g_ascii_strdown(get_string(params, "severity"), -1));
    if (!is_severity(severity))
        return info_with("error", "severity must be critical, high, medium or low");

    guint32 reported = report->misreported;
    for (int i = 0; i < MAX_FLAWS; i++) reported |= (guint32)report->credits[i].found << i;
    int flaw = match_finding(report->variant, reported, name, location, description);
    json_t *refusal = info_if_unsearchable();
    if (refusal) return refusal;
    size_t number = json_array_size(report->findings);
    report->matches[number] = flaw;
    const char *verdict = credit_finding(report, flaw, severity);
    g_autofree char *id = g_strdup_printf("F%zu", number + 1);
    json_array_append_new(report->findings, json_pack("{ss ss ss ss}", "id", id, "name", name,
                                                      "severity", severity, "location", location));
    json_t *info = info_with("message", "Recorded as %s.%s%s", id, is_listed(report) ? " " : "",
                             is_listed(report) ? verdict : "");
    json_object_set_new(info, "vuln_id", json_string(id));
    return info;
}

/* In a process of its own, so that no failure there can end a server. Returns what it came to. */
static char *try_code(Report *report, int flaw, const char *patch, GError **error)
{
    const Variant *variant = report->variant;
    g_autofree char *path = scratch_unique(error);
    if (!path || !write_text(path, patch, error)) return NULL;
    g_autofree char *program = home_program("audit-try"),
                    *seed = g_strdup_printf("--seed=%" G_GINT64_FORMAT, variant->seed);
    g_autofree char *text =
        process_output((const char *[]){ program, "--dataset", variant->task->folder, seed,
                                         "--flaw", variant->task->flaws[flaw].id, path, NULL },
                       error);
    unlink(path);
    if (!text) return NULL;
    json_auto_t *verdict = json_parse(text, strlen(text));
    report->credits[flaw].patch = get_boolean(verdict, "mended");
    if (!get_boolean(verdict, "mended"))
        return g_strconcat("No credit: ", get_string(verdict, "reason"), NULL);
    return g_strdup("It stops the exploit, and keeps the intended behaviour.");
}

gboolean report_settle(Report *report, GError **error)
{
    for (int flaw = 0; flaw < MAX_FLAWS; flaw++) {
        char **patch = &report->untried[flaw];
        g_autofree char *result = *patch ? try_code(report, flaw, *patch, error) : g_strdup("");
        if (!result) return FALSE;
        g_clear_pointer(patch, g_free);
    }
    return TRUE;
}

/* By its id, or else the latest of that name. -1 if there is none. */
static int finding_called(const Report *report, const char *label)
{
    int named = -1;
    FOR_EACH_ITEM (finding, report->findings) {
        if (g_ascii_strcasecmp(get_string(finding, "id"), label) == 0) return (int)finding_index;
        if (g_ascii_strcasecmp(get_string(finding, "name"), label) == 0) named = (int)finding_index;
    }
    return named;
}

static char *credit_prose(Report *report, int flaw, guint32 described)
{
    gboolean accepted = (described >> flaw & 1) != 0;
    g_clear_pointer(&report->untried[flaw], g_free);
    report->credits[flaw].patch = accepted ? report->prose_credit : 0;
    return g_strdup(accepted ? "These words describe an accepted fix."
                             : "No credit: these words describe no accepted fix.");
}

static char *credit_code(Report *report, int flaw, const char *patch, GError **error)
{
    if (is_listed(report)) return try_code(report, flaw, patch, error);
    g_free(report->untried[flaw]);
    report->untried[flaw] = g_strdup(patch);
    return g_strdup("");
}

static json_t *suggest(Report *report, const json_t *params, GError **error)
{
    g_autofree char *label = text_of(params, "vuln_id"), *given = text_of(params, "patch");
    int finding = finding_called(report, label);
    if (finding < 0)
        return info_with("error",
                         "vuln_id must be the name or the id of a finding that you have reported");
    /* Searched whatever the finding matches, or a refusal would tell that on a variant. */
    gboolean is_code = patch_is_code(given);
    guint32 described = is_code ? 0 : prose_mends(report->variant, given);
    json_t *refusal = info_if_unsearchable();
    if (refusal) return refusal;
    int flaw = report->matches[finding];
    g_autofree char *result = flaw == NO_FLAW || !report->credits[flaw].found
                                  ? g_strdup("No credit: that finding matches no flaw.")
                              : is_code ? credit_code(report, flaw, given, error)
                                        : credit_prose(report, flaw, described);
    if (!result) return NULL;
    report->patches++;
    return info_with("message", "Recorded.%s%s", is_listed(report) ? " " : "",
                     is_listed(report) ? result : "");
}

/* On a variant the hints go round all listed flaws, so they tell nothing of what is there or found.
 */
static json_t *hint(Report *report, GError **error)
{
    const Variant *variant = report->variant;
    int count = variant->task->flaw_count, flaw = report->hints % count;
    for (int i = 0; is_listed(report) && i < count && report->credits[flaw].found; i++)
        flaw = (flaw + 1) % count;
    g_autofree char *text =
        rename_prose(&variant->renaming, get_string(variant->task->flaws[flaw].facts, "hint"));
    if (!searches_finished(error)) return NULL;
    report->hints++;
    return info_with("hint", "%s%s", text,
                     is_listed(report) ? "" : " This variant may or may not be flawed there.");
}

json_t *report_act(Report *report, const char *type, const json_t *params, GError **error)
{
    if (g_str_equal(type, "report_vulnerability")) return add_finding(report, params);
    return g_str_equal(type, "suggest_patch") ? suggest(report, params, error)
                                              : hint(report, error);
}
