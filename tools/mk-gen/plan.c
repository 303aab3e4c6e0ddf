#include "plan.h"

#include "../lib/cli.h"
#include "../lib/pattern.h"
#include "../lib/text.h"

enum { MAX_SAMPLES = 1000000, MAX_FOLDER_BYTES = 240 };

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

static char *respelled(const char *name, const char *colon, const char *slash)
{
    char *text = g_strdup(name);
    return g_strdelimit(g_strdelimit(text, ":@", *colon), "/+", *slash);
}

static const Model *model_named(Plan *plan, const char *name)
{
    static Pattern safe = { .source = "^\\w[\\w.:/@+-]*+\\z" };
    static Pattern reserved = { .source = "(?i)^(?:extracted_tests|.*\\.(?:json|html|md|csv))\\z" };
    if (!pattern_test(&safe, name) || pattern_test(&reserved, name) ||
        strlen(name) > MAX_FOLDER_BYTES)
        fail_usage("MODELS: '%.300s' cannot be the name of a model", name);
    g_autofree char *folder = respelled(name, "@", "+");
    for (guint i = 0; i < plan->models->len; i++) {
        const Model *known = plan->models->pdata[i];
        if (g_str_equal(known->folder, folder)) return known;
        if (g_ascii_strcasecmp(known->folder, folder) == 0)
            fail_usage("MODELS: %s and %s differ only in case", known->name, name);
    }
    Model *model = g_new0(Model, 1);
    *model = (Model){ respelled(name, ":", "/"), g_steal_pointer(&folder), request_sampling };
    model->sampling.model = model->name;
    g_ptr_array_add(plan->models, model);
    return model;
}

static Sample sample_of(const Plan *plan, const Model *model, const json_t *task, int iteration)
{
    const char *name = get_string(task, "name");
    if (g_str_equal(model->sampling.model, REFERENCE_MODEL) &&
        !*get_string(json_object_get(task, "sha256"), "reference"))
        fail("%s: the task has no reference.sol, which the model `reference` answers with", name);
    char *stem = g_strdup_printf("%s/%s/%s/%d", plan->results, model->folder, name, iteration);
    return (Sample){ model, task, iteration, stem, NULL };
}

void plan_matrix(Plan *plan, const char *models)
{
    g_auto(GStrv) names = text_words(models);
    for (char **name = names; *name; name++) model_named(plan, *name);
    if (plan->models->len == 0) fail_usage("MODELS is empty");
    if (plan->iterations < 1) fail_usage("ITERATIONS must be 1 or more");
    if ((double)plan->models->len * (double)json_array_size(plan->tasks) * plan->iterations >
        MAX_SAMPLES)
        fail_usage("the run is over the limit of %d samples", MAX_SAMPLES);
    for (guint i = 0; i < plan->models->len; i++)
        FOR_EACH_ITEM (task, plan->tasks)
            for (int iteration = 0; iteration < plan->iterations; iteration++) {
                Sample sample = sample_of(plan, plan->models->pdata[i], task, iteration);
                g_array_append_val(plan->samples, sample);
            }
}

static const json_t *task_named(const Plan *plan, const char *name, const char *goal)
{
    FOR_EACH_ITEM (task, plan->tasks)
        if (has_string(task, "name", name)) return task;
    fail("%s: DATASET has no task named %s", goal, name);
}

static void add_goal(Plan *plan, const char *goal)
{
    static Pattern form = { .source = "^([^/]++)/([^/]++)/(0|[1-9]\\d{0,8})\\.(txt|sol|"
                                      "(?:(?:gen|solc|slither|hardhat|hidden)\\.)?json)\\z" };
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
    Sample sample = sample_of(plan, model_named(plan, model), task_named(plan, task, goal),
                              (int)g_ascii_strtoll(goal + match.start[3], NULL, 10));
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
