#include "compare.h"

#include "base/error.h"
#include "base/text.h"
#include "doubts.h"
#include "estimate.h"

#include <math.h>

const char *const MEASURE_NAMES[MEASURE_COUNT] = { "solved", "withstood", "secure", "compiled" };

static double rate_of(Score score)
{
    return (double)score.hits / score.samples;
}

static void conclude(json_t *measure, double p)
{
    const json_t *interval = json_object_get(measure, "interval");
    gboolean apart = json_number_value(json_array_get(interval, 0)) > 0 ||
                     json_number_value(json_array_get(interval, 1)) < 0;
    json_object_set_new(measure, "distinguishable", json_boolean(p < 0.05 && apart));
}

/* pairs holds A's task, then B's, for each shared one. Null if the measure applies to no pair. */
static json_t *compare_measure(const GPtrArray *pairs, Measure measure)
{
    int count = 0;
    g_autofree double *differences = g_new(double, pairs->len / 2);
    double a_sum = 0, b_sum = 0, steps = 0;
    for (guint i = 0; i < pairs->len; i += 2) {
        const StudyTask *ours = pairs->pdata[i], *theirs = pairs->pdata[i + 1];
        Score a = tally_score(&ours->final, measure), b = tally_score(&theirs->final, measure);
        if (!a.samples || !b.samples) continue;
        differences[count++] = rate_of(a) - rate_of(b);
        a_sum += rate_of(a);
        b_sum += rate_of(b);
        steps += 1.0 / MIN(a.samples, b.samples);
    }
    if (count == 0) return json_null();
    Interval interval = paired_interval(differences, count, steps / count);
    double p = sign_flip_p(differences, count);
    json_t *result = json_pack("{sf sf sf s[ff] sf si}", "a", a_sum / count, "b", b_sum / count,
                               "difference", (a_sum - b_sum) / count, "interval", interval.low,
                               interval.high, "p", p, "tasks", count);
    conclude(result, p);
    return result;
}

static json_t *compare_shared(const StudyModel *a, const char *a_name, const StudyModel *b,
                              const char *b_name)
{
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    for (guint i = 0; i < a->tasks->len; i++) {
        StudyTask *ours = a->tasks->pdata[i], *theirs = study_task(b, ours->name);
        if (!theirs) continue;
        if (!g_str_equal(ours->prompt_hash, theirs->prompt_hash))
            warning("%s: the two were given different prompts for this task", ours->name);
        g_ptr_array_add(pairs, ours);
        g_ptr_array_add(pairs, theirs);
    }
    json_t *comparison =
        json_pack("{ss ss si si}", "a", a_name, "b", b_name, "tasks", pairs->len / 2, "unshared",
                  a->tasks->len + b->tasks->len - pairs->len);
    for (Measure i = 0; i < MEASURE_COUNT; i++)
        json_object_set_new(comparison, MEASURE_NAMES[i], compare_measure(pairs, i));
    return comparison;
}

json_t *compare_models(const StudyModel *a, const char *a_name, const StudyModel *b,
                       const char *b_name)
{
    json_t *comparison = compare_shared(a, a_name, b, b_name);
    if (!get_integer(comparison, "tasks")) fail("%s and %s share no task", a_name, b_name);
    return comparison;
}

static double p_of(const json_t *measure)
{
    return json_number_value(json_object_get(measure, "p"));
}

static int compare_p(gconstpointer first, gconstpointer second)
{
    double a = p_of(*(json_t *const *)first), b = p_of(*(json_t *const *)second);
    return (a > b) - (a < b);
}

/* Holm's step-down: the smallest of n p-values counts n times, the next n - 1, and none falls below
 * an earlier one. */
static void correct_for_number(const json_t *comparisons, Measure which)
{
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    FOR_EACH_ITEM (comparison, comparisons) {
        json_t *measure = json_object_get(comparison, MEASURE_NAMES[which]);
        if (!json_is_null(measure)) g_ptr_array_add(tests, measure);
    }
    g_ptr_array_sort(tests, compare_p);
    double corrected = 0;
    FOR_EACH (json_t, measure, tests) {
        corrected = CLAMP(p_of(measure) * (tests->len - measure_index), corrected, 1);
        json_object_set_new(measure, "pHolm", json_real(corrected));
        conclude(measure, corrected);
    }
}

json_t *compare_all_pairs(const GPtrArray *models)
{
    json_t *comparisons = json_array();
    FOR_EACH (StudyModel, a, models)
        FOR_EACH (StudyModel, b, models)
            if (b_index > a_index)
                json_array_append_new(comparisons, compare_shared(a, a->name, b, b->name));
    for (Measure i = 0; i < MEASURE_COUNT; i++) correct_for_number(comparisons, i);
    return comparisons;
}

static GPtrArray *read_run(const char *path)
{
    gboolean folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *file = g_build_filename(path, folder ? "data.json" : NULL, NULL);
    GPtrArray *study = study_read(file);
    doubts_warn_of_mixing(study);
    return study;
}

static char *name_in_run(const StudyModel *model, const char *path)
{
    g_autofree char *shown = g_filename_display_name(path);
    return g_strdup_printf("%s in %s", model->name, shown);
}

json_t *compare_runs(const char *a_path, const char *b_path)
{
    g_autoptr(GPtrArray) a_run = read_run(a_path);
    g_autoptr(GPtrArray) b_run = read_run(b_path);
    doubts_warn_of_hidden_tests(a_path, b_path);
    json_t *comparisons = json_array();
    for (guint i = 0; i < a_run->len; i++) {
        const StudyModel *a = a_run->pdata[i];
        const StudyModel *b =
            a_run->len == 1 && b_run->len == 1 ? b_run->pdata[0] : study_model(b_run, a->name);
        if (!b) continue;
        g_autofree char *a_name = name_in_run(a, a_path), *b_name = name_in_run(b, b_path);
        json_array_append_new(comparisons, compare_models(a, a_name, b, b_name));
    }
    if (json_array_size(comparisons) == 0) fail("%s and %s share no model", a_path, b_path);
    return comparisons;
}

static double percent(const json_t *fraction)
{
    return 100 * json_number_value(fraction);
}

static void append_measure(GString *out, const json_t *comparison, Measure which, const char *a,
                           const char *b)
{
    enum { MARGIN = 10 };
    const json_t *measure = json_object_get(comparison, MEASURE_NAMES[which]);
    g_string_append_printf(out, "%-*s", MARGIN, MEASURE_NAMES[which]);
    if (json_is_null(measure)) {
        g_string_append(out, "No task was graded with a scene for both, so secure stands in.\n");
        return;
    }
    const json_t *interval = json_object_get(measure, "interval");
    double difference = percent(json_object_get(measure, "difference"));
    g_string_append_printf(
        out, "%.1f%% against %.1f%%: %+.1f points (95%% interval %+.1f to %+.1f), p = %.3g\n%*s",
        percent(json_object_get(measure, "a")), percent(json_object_get(measure, "b")),
        fabs(difference) < 1e-9 ? 0 : difference, percent(json_array_get(interval, 0)),
        percent(json_array_get(interval, 1)), p_of(measure), MARGIN, "");
    json_int_t tasks = get_integer(comparison, "tasks");
    json_int_t scenes = get_integer(json_object_get(comparison, "withstood"), "tasks");
    const char *ahead = difference > 0 ? a : b;
    if (!get_boolean(measure, "distinguishable"))
        g_string_append(out, "This run cannot tell them apart.");
    else if (which == MEASURE_SECURE && scenes)
        g_string_append_printf(out, "Slither prefers %s; for security, go by withstood.", ahead);
    else
        g_string_append_printf(out, "%s is better.", ahead);
    if (which == MEASURE_WITHSTOOD && scenes < tasks)
        g_string_append_printf(
            out, " Tasks with a scene: %lld of %lld; for the others there is only secure.", scenes,
            tasks);
    g_string_append_c(out, '\n');
}

char *comparisons_in_words(const json_t *comparisons)
{
    GString *out = g_string_new(NULL);
    FOR_EACH_ITEM (comparison, comparisons) {
        g_autofree char *a = text_printable(get_string(comparison, "a"));
        g_autofree char *b = text_printable(get_string(comparison, "b"));
        g_string_append_printf(out, "%s%s against %s, on %lld shared tasks", out->len ? "\n" : "",
                               a, b, get_integer(comparison, "tasks"));
        if (get_integer(comparison, "unshared"))
            g_string_append_printf(out, " (%lld others left out)",
                                   get_integer(comparison, "unshared"));
        g_string_append_c(out, '\n');
        for (Measure i = 0; i < MEASURE_COUNT; i++) append_measure(out, comparison, i, a, b);
    }
    return g_string_free(out, FALSE);
}
