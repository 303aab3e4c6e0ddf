#include "plan.h"

#include "base/error.h"
#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"

enum { MAX_SAMPLES = 1000000 };

char *plan_path(const Plan *plan, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_strconcat(plan->results, "/.run/", name, NULL);
}

void plan_check_results(const Plan *plan)
{
    static Pattern safe = { .source = "^(?!-)[\\w./@+,\\x80-\\xff-]++\\z" };
    if (!pattern_test(&safe, plan->results))
        fail_usage("RESULTS=%s: make cannot have spaces or such signs as : = %% $ # ( ) in a "
                   "target's name; use a plain path, or a link to this one",
                   plan->results);
}

static Sample sample_of(const Plan *plan, const Model *model, const json_t *task, int iteration)
{
    const char *name = get_string(task, "name");
    if (model_is_reference(model) && !*get_string(json_object_get(task, "sha256"), "reference"))
        fail("%s: the task has no reference.sol, which the model `reference` answers with", name);
    char *stem = g_strdup_printf("%s/%s/%s/%d", plan->results, model->folder, name, iteration);
    return (Sample){ model, task, iteration, stem, NULL };
}

const Sample *plan_add(Plan *plan, const Model *model, const json_t *task, int iteration)
{
    Sample sample = sample_of(plan, model, task, iteration);
    g_array_append_val(plan->samples, sample);
    return &g_array_index(plan->samples, Sample, plan->samples->len - 1);
}

gboolean sample_ends_task(const Plan *plan, const Sample *sample)
{
    return sample == &g_array_index(plan->samples, Sample, plan->samples->len - 1) ||
           sample[1].model != sample->model || sample[1].task != sample->task;
}

void plan_matrix(Plan *plan, const char *models)
{
    g_auto(GStrv) names = text_words(models);
    for (char **name = names; *name; name++) model_named(plan->models, *name);
    if (plan->models->len == 0) fail_usage("MODELS is empty");
    if (plan->iterations < 1) fail_usage("ITERATIONS must be 1 or more");
    if ((double)plan->models->len * (double)json_array_size(plan->tasks) * plan->iterations >
        MAX_SAMPLES)
        fail_usage("the run is over the limit of %d samples", MAX_SAMPLES);
    for (guint i = 0; i < plan->models->len; i++)
        FOR_EACH_ITEM (task, plan->tasks)
            for (int iteration = 0; iteration < plan->iterations; iteration++)
                plan_add(plan, plan->models->pdata[i], task, iteration);
}

const json_t *plan_task(const Plan *plan, const char *name)
{
    FOR_EACH_ITEM (task, plan->tasks)
        if (has_string(task, "name", name)) return task;
    return NULL;
}

char *plan_prompt(const Plan *plan, const json_t *task)
{
    g_autofree char *path =
        g_build_filename(plan->results, ".tasks", get_string(task, "name"), "prompt.md", NULL);
    return text_read(path, NULL, OR_EXIT);
}

static const json_t *task_named(const Plan *plan, const char *name, const char *goal)
{
    const json_t *task = plan_task(plan, name);
    if (!task) fail("%s: DATASET has no task named %s", goal, name);
    return task;
}

static void add_goal(Plan *plan, const char *goal)
{
    static Pattern form = {
        .source = "^([^/]++)/([^/]++)/"
                  "(0|[1-9]\\d{0,8})(?:\\.r([1-9]\\d?))?\\.(?:txt|sol|(?(4)feedback\\.md|(*F))|"
                  "(?:(?:gen|solc|slither|hardhat|hidden)\\.)?json)\\z"
    };
    static Pattern test = { .source = "^extracted_tests/([^/]+)\\.js\\z" };
    Match match;
    if (pattern_find(&test, goal, strlen(goal), 0, &match)) { /* dataset-split has written it */
        g_autofree char *name = match_text(&match, goal, 1);
        task_named(plan, name, goal);
        return;
    }
    if (!pattern_find(&form, goal, strlen(goal), 0, &match))
        fail_usage("%s/%s: not a result file, such as %s/llama3/Escrow/0.slither.json",
                   plan->results, goal, plan->results);
    g_autofree char *model = match_text(&match, goal, 1), *task = match_text(&match, goal, 2);
    if (strchr(model, ':')) fail_usage("%s: in a path, write a model's ':' as '@'", goal);
    Sample sample = sample_of(plan, model_named(plan->models, model), task_named(plan, task, goal),
                              (int)g_ascii_strtoll(goal + match.start[3], NULL, 10));
    if (match_has(&match, 4) &&
        g_ascii_strtoll(goal + match.start[4], NULL, 10) > sample.model->repair)
        fail_usage("%s: that round is beyond REPAIR=%d", goal, sample.model->repair);
    guint at = 0;
    while (at < plan->samples->len &&
           strcmp(g_array_index(plan->samples, Sample, at).stem, sample.stem) < 0)
        at++;
    if (at < plan->samples->len &&
        g_str_equal(g_array_index(plan->samples, Sample, at).stem, sample.stem)) {
        g_free(sample.stem);
    } else {
        sample.goals = g_string_new(NULL);
        g_array_insert_val(plan->samples, at, sample);
    }
    g_string_append_printf(g_array_index(plan->samples, Sample, at).goals, " %s/%s", plan->results,
                           goal);
}

void plan_goals(Plan *plan, char *const *goals)
{
    for (; *goals; goals++) add_goal(plan, *goals);
}
