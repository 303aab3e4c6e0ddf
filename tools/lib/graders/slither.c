#include "slither.h"

#include "solidity/plain-forms.h"

static json_t *run_once(const char *request, const Limits *limits, const char *subject,
                        GError **error)
{
    g_autoptr(Job) job = job_run(WORKER_SLITHER, limits, request, subject, error);
    if (!job) return NULL;
    if (job->stopped) return json_pack("{ss}", "stopped", job->stopped);
    json_auto_t *answer = slice_parse(job->answer);
    return json_is_array(json_object_get(answer, "gaps"))
               ? json_incref(answer)
               : refuse_null(error, "%s: Slither's answer is damaged", subject);
}

/* The trees are parsed only after a failure, as that costs more than most analyses. */
json_t *slither_run(const char *request, const Limits *limits, const char *subject, GError **error)
{
    json_auto_t *first = run_once(request, limits, subject, error);
    if (!first || (!json_object_get(first, "stopped") &&
                   json_array_size(json_object_get(first, "gaps")) == 0))
        return json_incref(first);
    json_auto_t *whole = slice_parse_deep(slice_of(request));
    if (!plain_forms_rewrite(json_object_get(json_object_get(whole, "output"), "sources")))
        return json_incref(first);
    g_autofree char *rewritten = json_text(whole);
    return run_once(rewritten, limits, subject, error);
}
