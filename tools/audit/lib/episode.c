#include "episode.h"

#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "match.h"

#include <unistd.h>

enum { MAX_NAME_BYTES = 500, MAX_DESCRIPTION_BYTES = 10000, MAX_PATCH_BYTES = 100000 };

gboolean prose_credit_check(double prose_credit, GError **error)
{
    return (prose_credit >= 0 && prose_credit <= 1) ||
           refuse_usage(error, "--prose-credit must be from 0 to 1");
}

Episode *episode_new(const AuditTask *task, gint64 seed, double prose_credit, GError **error)
{
    Variant *variant = variant_new(task, seed, error);
    if (!variant) return NULL;
    g_autoptr(Episode) episode = g_new(Episode, 1);
    *episode = (Episode){ .variant = variant,
                          .prose_credit = prose_credit,
                          .findings = json_array(),
                          .actions = json_array(),
                          .view = variant_view(variant) };
    return searches_finished(error) ? g_steal_pointer(&episode) : NULL;
}

void episode_free(Episode *episode)
{
    variant_free(episode->variant);
    json_decref(episode->findings);
    for (int i = 0; i < MAX_FLAWS; i++) g_free(episode->untried[i]);
    json_decref(episode->actions);
    json_decref(episode->view);
    g_free(episode);
}

gboolean episode_is_done(const Episode *episode)
{
    return episode->finalized || episode->steps >= MAX_STEPS;
}

G_GNUC_PRINTF(2, 3) static json_t *info_with(const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments),
                    *valid = g_utf8_make_valid(text, -1);
    va_end(arguments);
    return json_pack("{ss ss}", "action_status", g_str_equal(key, "error") ? "error" : "ok", key,
                     valid);
}

/* The info of a bad action if PCRE2 gave up on its text, as it would on every retry; else NULL. */
static json_t *unsearchable(void)
{
    g_autoptr(GError) cause = NULL;
    return searches_finished(&cause) ? NULL : info_with("error", "%s; reword it", cause->message);
}

static gboolean is_listed(const Episode *episode)
{
    return episode->variant->seed == NO_SEED;
}

/* A copy. NULL unless it is text of at most limit bytes, or a whole number. */
static char *text_of(const json_t *params, const char *key, gsize limit)
{
    const json_t *value = json_object_get(params, key);
    if (json_is_integer(value)) return json_text(value);
    gboolean fit = json_is_string(value) && json_string_length(value) <= limit &&
                   strlen(json_string_value(value)) == json_string_length(value);
    return fit ? g_strstrip(g_strdup(json_string_value(value))) : NULL;
}

static const char *credit_finding(Episode *episode, int flaw, const char *severity)
{
    if (flaw == NO_FLAW || !variant_has(episode->variant, flaw)) {
        episode->false_positives++;
        if (flaw != NO_FLAW) episode->misreported |= 1U << flaw;
        return "It matches no flaw.";
    }
    Credit *credit = &episode->credits[flaw];
    if (credit->found) return "It repeats an earlier finding.";
    gboolean right = array_has_string(
        json_object_get(episode->variant->task->flaws[flaw].facts, "severity"), severity);
    *credit = (Credit){ .found = TRUE, .detection = right ? 1 : 0.5 };
    return right ? "It matches a flaw." : "It matches a flaw, of another severity.";
}

static json_t *report(Episode *episode, const json_t *params)
{
    g_autofree char *name = text_of(params, "name", MAX_NAME_BYTES),
                    *location = text_of(params, "location", MAX_NAME_BYTES);
    g_autofree char *severity = g_strstrip(g_ascii_strdown(get_string(params, "severity"), -1));
    g_autofree char *description = json_object_get(params, "description")
                                       ? text_of(params, "description", MAX_DESCRIPTION_BYTES)
                                       : g_strdup("");
    if (!name || !*name || !location || !*location || !description)
        return info_with(
            "error",
            "name and location must be text of 1 to %d bytes, and description of at most %d",
            MAX_NAME_BYTES, MAX_DESCRIPTION_BYTES);
    if (!is_severity(severity))
        return info_with("error", "severity must be critical, high, medium or low");

    guint32 reported = episode->misreported;
    for (int i = 0; i < MAX_FLAWS; i++) reported |= (guint32)episode->credits[i].found << i;
    int flaw = match_finding(episode->variant, reported, name, location, description);
    json_t *refusal = unsearchable();
    if (refusal) return refusal;
    size_t number = json_array_size(episode->findings);
    episode->matches[number] = flaw;
    const char *verdict = credit_finding(episode, flaw, severity);
    g_autofree char *id = g_strdup_printf("F%zu", number + 1);
    json_array_append_new(episode->findings, json_pack("{ss ss ss ss}", "id", id, "name", name,
                                                       "severity", severity, "location", location));
    json_t *info = info_with("message", "Recorded as %s.%s%s", id, is_listed(episode) ? " " : "",
                             is_listed(episode) ? verdict : "");
    json_object_set_new(info, "vuln_id", json_string(id));
    return info;
}

/* In a process of its own, so that no failure there can end a server. Returns what it came to. */
static char *try_code(Episode *episode, int flaw, const char *patch, GError **error)
{
    static gint serial;
    const Variant *variant = episode->variant;
    g_autofree char *name = g_strdup_printf("patch-%d", g_atomic_int_add(&serial, 1)),
                    *path = scratch_path(name, error);
    if (!path) return NULL;
    g_autofree char *program = home_program("audit-try"),
                    *seed = g_strdup_printf("--seed=%" G_GINT64_FORMAT, variant->seed);
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(path, patch, -1, G_FILE_SET_CONTENTS_NONE, 0600, &cause))
        return refuse_null(error, "%s", cause->message);
    g_autofree char *text =
        process_output((const char *[]){ program, "--dataset", variant->task->folder, seed,
                                         "--flaw", variant->task->flaws[flaw].id, path, NULL },
                       error);
    unlink(path);
    if (!text) return NULL;
    json_auto_t *verdict = json_parse(text, strlen(text));
    episode->credits[flaw].patch = get_boolean(verdict, "mended");
    if (!get_boolean(verdict, "mended"))
        return g_strconcat("No credit: ", get_string(verdict, "reason"), NULL);
    return g_strdup("It stops the exploit, and keeps the intended behaviour.");
}

gboolean episode_settle(Episode *episode, GError **error)
{
    for (int flaw = 0; flaw < MAX_FLAWS; flaw++) {
        char **patch = &episode->untried[flaw];
        g_autofree char *result = *patch ? try_code(episode, flaw, *patch, error) : g_strdup("");
        if (!result) return FALSE;
        g_clear_pointer(patch, g_free);
    }
    return TRUE;
}

/* By its id, or else the latest of that name. -1 if there is none. */
static int finding_called(const Episode *episode, const char *label)
{
    int named = -1;
    FOR_EACH_ITEM (finding, episode->findings) {
        if (g_ascii_strcasecmp(get_string(finding, "id"), label) == 0) return (int)finding_index;
        if (g_ascii_strcasecmp(get_string(finding, "name"), label) == 0) named = (int)finding_index;
    }
    return named;
}

static char *credit_prose(Episode *episode, int flaw, guint32 described)
{
    gboolean accepted = (described >> flaw & 1) != 0;
    g_clear_pointer(&episode->untried[flaw], g_free);
    episode->credits[flaw].patch = accepted ? episode->prose_credit : 0;
    return g_strdup(accepted ? "These words describe an accepted fix."
                             : "No credit: these words describe no accepted fix.");
}

static char *credit_code(Episode *episode, int flaw, const char *patch, GError **error)
{
    if (is_listed(episode)) return try_code(episode, flaw, patch, error);
    g_free(episode->untried[flaw]);
    episode->untried[flaw] = g_strdup(patch);
    return g_strdup("");
}

static json_t *suggest(Episode *episode, const json_t *params, GError **error)
{
    g_autofree char *label = text_of(params, "vuln_id", MAX_NAME_BYTES),
                    *given = text_of(params, "patch", MAX_PATCH_BYTES);
    if (!label || !given || !*given)
        return info_with("error", "vuln_id must be text, and patch text of 1 to %d bytes",
                         MAX_PATCH_BYTES);
    int finding = finding_called(episode, label);
    if (finding < 0)
        return info_with("error",
                         "vuln_id must be the name or the id of a finding that you have reported");
    /* Searched whatever the finding matches, or a refusal would tell that on a variant. */
    gboolean is_code = patch_is_code(given);
    guint32 described = is_code ? 0 : prose_mends(episode->variant, given);
    json_t *refusal = unsearchable();
    if (refusal) return refusal;
    int flaw = episode->matches[finding];
    g_autofree char *result = flaw == NO_FLAW || !episode->credits[flaw].found
                                  ? g_strdup("No credit: that finding matches no flaw.")
                              : is_code ? credit_code(episode, flaw, given, error)
                                        : credit_prose(episode, flaw, described);
    if (!result) return NULL;
    episode->patches++;
    return info_with("message", "Recorded.%s%s", is_listed(episode) ? " " : "",
                     is_listed(episode) ? result : "");
}

/* On a variant the hints go round all listed flaws, so they tell nothing of what is there or found.
 */
static json_t *hint(Episode *episode, GError **error)
{
    const Variant *variant = episode->variant;
    int count = variant->task->flaw_count, flaw = episode->hints % count;
    for (int i = 0; is_listed(episode) && i < count && episode->credits[flaw].found; i++)
        flaw = (flaw + 1) % count;
    g_autofree char *text =
        rename_prose(&variant->renaming, get_string(variant->task->flaws[flaw].facts, "hint"));
    if (!searches_finished(error)) return NULL;
    episode->hints++;
    return info_with("hint", "%s%s", text,
                     is_listed(episode) ? "" : " This variant may or may not be flawed there.");
}

static json_t *act(Episode *episode, const json_t *action, GError **error)
{
    const char *type = get_string(action, "action_type");
    const json_t *params = json_object_get(action, "params");
    if (params && !json_is_object(params) && !json_is_null(params))
        return info_with("error", "params must be an object");
    if (g_str_equal(type, "report_vulnerability")) return report(episode, params);
    if (g_str_equal(type, "suggest_patch")) return suggest(episode, params, error);
    if (g_str_equal(type, "request_hint")) return hint(episode, error);
    episode->finalized = g_str_equal(type, "finalize");
    if (episode->finalized || g_str_equal(type, "noop"))
        return info_with("message", episode->finalized ? "Finalized." : "Nothing was done.");
    return info_with(
        "error",
        "action_type must be report_vulnerability, suggest_patch, request_hint, finalize or noop");
}

json_t *episode_step(Episode *episode, const json_t *action, GError **error)
{
    gboolean over = episode_is_done(episode);
    json_auto_t *info = unsearchable(); /* by a search that read the action */
    if (!info)
        info = over ? info_with("error", "the episode is over; reset to start another")
                    : act(episode, action, error);
    if (!info) return NULL;
    if (!over) {
        episode->steps++;
        json_array_append(episode->actions, (json_t *)action);
    }
    episode->settled = episode_is_done(episode) && episode_settle(episode, error);
    return !episode_is_done(episode) || episode->settled ? json_incref(info) : NULL;
}
