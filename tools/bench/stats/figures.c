#include "figures.h"

#include "estimate.h"

#include <math.h>

static void add_findings(Tally *tally, const Analysis *analysis)
{
    json_auto_t *seen = json_object();
    FOR_EACH (const Finding, finding, analysis->findings) {
        tally->findings[finding->impact]++;
        tally->detectors[finding->impact] += !json_object_get(seen, finding->check);
        json_object_set(seen, finding->check, json_true());
    }
}

void tally_add(Tally *tally, const json_t *try, json_int_t reference_gas, const char *subject)
{
    Outcome outcome = outcome_named(get_string(try, "outcome"));
    tally->samples++;
    tally->outcomes[outcome]++;
    tally->with_scene += json_is_boolean(json_object_get(try, "withstood"));
    tally->withstood += get_boolean(try, "withstood");
    if (outcome < OUTCOME_TESTS_FAILED) return;

    g_autoptr(Analysis) analysis =
        analysis_parse(json_object_get(try, "slither"), subject, OR_EXIT);
    g_autoptr(TestRun) visible = test_run_parse(json_object_get(try, "testing"), subject, OR_EXIT);
    json_t *hidden_run = json_object_get(try, "hidden");
    g_autoptr(TestRun) hidden = hidden_run ? test_run_parse(hidden_run, subject, OR_EXIT) : NULL;
    /* A task with only hidden tests is measured by those. */
    const TestRun *tests = visible->status == TESTS_ABSENT && hidden ? hidden : visible;
    gboolean clean = analysis_is_clean(analysis, IMPACT_LOW, NULL);
    gboolean passed_all =
        outcome > (tests == hidden ? OUTCOME_HIDDEN_FAILED : OUTCOME_TESTS_FAILED);
    tally->compiled++;
    tally->unanalysed += !analysis->analysed;
    tally->secure += get_boolean(try, "secure");
    tally->zero_vulnerability += clean;
    tally->perfect_tests += passed_all;
    tally->perfect_contract += clean && passed_all;
    json_int_t passed = tests->passed, failed = tests->failed;
    if (passed > 0) tally->percent_passed += 100.0 * (double)passed / (double)(passed + failed);
    tally->test_share += share_passed(visible, hidden);
    add_findings(tally, analysis);
    tally->code_bytes += (double)get_integer(try, "bytecodeSize");
    if (get_integer(try, "gas") <= 0 || reference_gas <= 0) return;
    tally->gas_samples++;
    tally->log_gas_ratio += log((double)get_integer(try, "gas") / (double)reference_gas);
}

Score tally_score(const Tally *tally, Measure measure)
{
    const Score scores[MEASURE_COUNT] = {
        [MEASURE_SOLVED] = { tally->outcomes[OUTCOME_SOLVED], tally->samples },
        [MEASURE_WITHSTOOD] = { tally->withstood, tally->with_scene },
        [MEASURE_SECURE] = { tally->secure, tally->samples },
        [MEASURE_COMPILED] = { tally->compiled, tally->samples },
    };
    return scores[measure];
}

static double seconds_in(const json_t *counters, const char *key)
{
    return json_number_value(json_object_get(counters, key)) / 1e9;
}

/* Where the server times its own work, queueing and loading are left out. */
void cost_add(Cost *cost, const json_t *try)
{
    const json_t *counters = json_object_get(try, "promptInfos");
    json_int_t written = CLAMP(get_integer(counters, "eval_count"), 0, G_MAXINT);
    double writing = seconds_in(counters, "eval_duration"), reading = 0;
    if (writing > 0)
        reading = seconds_in(counters, "prompt_eval_duration");
    else
        writing = seconds_in(counters, "total_duration");
    cost->prompt_tokens += CLAMP(get_integer(counters, "prompt_eval_count"), 0, G_MAXINT);
    cost->reply_tokens += written;
    cost->replies++;
    cost->prompts_counted += json_is_number(json_object_get(counters, "prompt_eval_count"));
    cost->replies_counted += json_is_number(json_object_get(counters, "eval_count"));
    cost->priced += json_is_number(json_object_get(try, "cost"));
    cost->dollars += json_number_value(json_object_get(try, "cost"));
    cost->seconds += reading + writing;
    if (writing <= 0 || written == 0) return;
    cost->timed_tokens += written;
    cost->writing_seconds += writing;
}

static void tally_merge(Tally *sum, const Tally *part)
{
    sum->samples += part->samples;
    sum->compiled += part->compiled;
    sum->unanalysed += part->unanalysed;
    sum->secure += part->secure;
    sum->with_scene += part->with_scene;
    sum->withstood += part->withstood;
    sum->zero_vulnerability += part->zero_vulnerability;
    sum->perfect_tests += part->perfect_tests;
    sum->perfect_contract += part->perfect_contract;
    for (int i = 0; i < OUTCOME_COUNT; i++) sum->outcomes[i] += part->outcomes[i];
    for (int i = 0; i < IMPACT_COUNT; i++) sum->detectors[i] += part->detectors[i];
    for (int i = 0; i < IMPACT_COUNT; i++) sum->findings[i] += part->findings[i];
    sum->percent_passed += part->percent_passed;
    sum->test_share += part->test_share;
    sum->code_bytes += part->code_bytes;
    sum->gas_samples += part->gas_samples;
    sum->log_gas_ratio += part->log_gas_ratio;
    sum->cost.prompt_tokens += part->cost.prompt_tokens;
    sum->cost.reply_tokens += part->cost.reply_tokens;
    sum->cost.prompts_counted += part->cost.prompts_counted;
    sum->cost.replies_counted += part->cost.replies_counted;
    sum->cost.priced += part->cost.priced;
    sum->cost.dollars += part->cost.dollars;
    sum->cost.timed_tokens += part->cost.timed_tokens;
    sum->cost.seconds += part->cost.seconds;
    sum->cost.writing_seconds += part->cost.writing_seconds;
}

static json_t *counts_by_name(const int *counts, const char *const *names, int length)
{
    json_t *object = json_object();
    for (int i = 0; i < length; i++) json_object_set_new(object, names[i], json_integer(counts[i]));
    return object;
}

static json_t *counts_of(const Tally *tally)
{
    return json_pack(
        "{s{si si sf} so si si sf si si so so si si si so? si sf}", "compilation", "ok",
        tally->compiled, "ko", tally->samples - tally->compiled, "ratio",
        100.0 * tally->compiled / MAX(tally->samples, 1), "vulnerability",
        counts_by_name(tally->detectors, IMPACT_NAMES, IMPACT_COUNT), "zeroVulnerability",
        tally->zero_vulnerability, "perfectTests", tally->perfect_tests, "totalRatio",
        tally->percent_passed / MAX(tally->compiled, 1), "PerfectContract", tally->perfect_contract,
        "samples", tally->samples, "outcomes",
        counts_by_name(tally->outcomes, OUTCOME_NAMES, OUTCOME_COUNT), "findings",
        counts_by_name(tally->findings, IMPACT_NAMES, IMPACT_COUNT), "unanalysed",
        tally->unanalysed, "solved", tally->outcomes[OUTCOME_SOLVED], "secure", tally->secure,
        "withstood", tally->with_scene ? json_integer(tally->withstood) : NULL, "samplesWithScene",
        tally->with_scene, "testShare", tally->test_share / MAX(tally->samples, 1));
}

/* A figure that cannot be measured is null, never 0. */
static json_t *ratio(double amount, double per)
{
    return amount > 0 && per > 0 ? json_real(amount / per) : json_null();
}

static json_t *costs_of(const Tally *tally)
{
    const Cost *cost = &tally->cost;
    int solved = tally->outcomes[OUTCOME_SOLVED];
    return json_pack(
        "{so? so s{so? so?} so so so? so?}", "gasRatio",
        tally->gas_samples ? json_real(exp(tally->log_gas_ratio / tally->gas_samples)) : NULL,
        "bytecodeSize", ratio(tally->code_bytes, tally->compiled), "tokens", "prompt",
        cost->prompts_counted ? json_integer(cost->prompt_tokens) : NULL, "reply",
        cost->replies_counted ? json_integer(cost->reply_tokens) : NULL, "tokensPerSecond",
        ratio((double)cost->timed_tokens, cost->writing_seconds), "secondsPerSolved",
        ratio(cost->seconds, solved), "dollars", cost->priced ? json_real(cost->dollars) : NULL,
        "dollarsPerSolved", cost->priced && solved ? json_real(cost->dollars / solved) : NULL);
}

/* NAN if a task has fewer than k samples. */
static double mean_at_k(const GArray *scores, int k)
{
    double sum = 0;
    for (guint i = 0; i < scores->len; i++) {
        Score task = g_array_index(scores, Score, i);
        if (task.samples < k) return NAN;
        sum += pass_at_k(task.samples, task.hits, k);
    }
    return sum / scores->len;
}

/* Over the tasks to which the measure applies. */
static json_t *estimates_of(const GPtrArray *tasks, const GArray *draws, Measure measure,
                            const char *at_k_key, const char *interval_key)
{
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(Score));
    FOR_EACH (const Tally, task, tasks) {
        Score score = tally_score(task, measure);
        if (score.samples) g_array_append_val(scores, score);
    }
    if (scores->len == 0) return json_pack("{sn sn}", at_k_key, interval_key);
    json_t *at_k = json_object();
    for (guint i = 0; i < draws->len; i++) {
        g_autofree char *k = g_strdup_printf("%d", g_array_index(draws, int, i));
        double mean = mean_at_k(scores, g_array_index(draws, int, i));
        if (!isnan(mean)) json_object_set_new(at_k, k, json_real(mean));
    }
    Interval interval = wilson_interval(mean_at_k(scores, 1), (int)scores->len);
    return json_pack("{so s[ff]}", at_k_key, at_k, interval_key, interval.low, interval.high);
}

json_t *tally_figures(const GPtrArray *tasks, const GArray *draws)
{
    Tally sum = { 0 };
    for (guint i = 0; i < tasks->len; i++) tally_merge(&sum, tasks->pdata[i]);
    json_t *figures = counts_of(&sum);
    json_object_update_new(figures,
                           estimates_of(tasks, draws, MEASURE_SOLVED, "passAtK", "solvedInterval"));
    json_object_update_new(
        figures, estimates_of(tasks, draws, MEASURE_SECURE, "secureAtK", "secureInterval"));
    json_object_update_new(figures, estimates_of(tasks, draws, MEASURE_WITHSTOOD, "withstoodAtK",
                                                 "withstoodInterval"));
    json_object_update_new(figures, costs_of(&sum));
    return figures;
}
