#include "review.h"

#include "base/files.h"

Impact impact_named(const char *name)
{
    Impact impact = 0;
    while (impact < IMPACT_COUNT && g_ascii_strcasecmp(IMPACT_NAMES[impact], name) != 0) impact++;
    return impact;
}

gboolean review_settings_check(const ReviewSettings *settings, GError **error)
{
    const char *const formats[] = { "text", "json", "markdown", "sarif", "github", "diff", NULL };
    if (settings->format && !g_strv_contains(formats, settings->format))
        return refuse_usage(error,
                            "--format %s: expected text, json, markdown, sarif, github or diff",
                            settings->format);
    if (settings->fix_tries < 1) return refuse_usage(error, "--fix-tries must be 1 or more");
    if (settings->min_severity && impact_named(settings->min_severity) == IMPACT_COUNT)
        return refuse_usage(
            error, "--min-severity %s: expected high, medium, low, informational or optimization",
            settings->min_severity);
    if (settings->fail_on && impact_named(settings->fail_on) == IMPACT_COUNT &&
        !g_str_equal(settings->fail_on, "none"))
        return refuse_usage(error, "--fail-on %s: expected high, medium, low or none",
                            settings->fail_on);
    return TRUE;
}

gboolean review_has_gaps(const json_t *record, const ReviewSettings *settings)
{
    return json_array_size(json_object_get(record, "unanalysed")) && !settings->allow_partial &&
           !get_boolean(json_object_get(record, "origin"), "allowPartial");
}

Review *review_read(const char *path, GError **error)
{
    json_auto_t *record = record_read(path, "the output of sol-scan", "origin", error);
    if (!record) return NULL;
    GPtrArray *findings =
        findings_parse(json_object_get(record, "findings"), FROM_SOL_SCAN, input_name(path), error);
    if (!findings) return NULL;
    Review *review = g_new(Review, 1);
    *review = (Review){ json_incref(record), findings };
    return review;
}

void review_free(Review *review)
{
    json_decref(review->record);
    g_ptr_array_unref(review->findings);
    g_free(review);
}
