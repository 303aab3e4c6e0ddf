#include "samples.h"

#include "base/pattern.h"
#include "base/text.h"
#include "tasks/dataset.h"

enum { MAX_SAMPLES = 1000000 };

int sample_iteration(const Stem *sample)
{
    return (int)g_ascii_strtoll(sample->name + strlen(sample->group->prefix), NULL, 10);
}

Group *samples_group(Plan *plan, const Model *model, const Task *task)
{
    Group *last = plan->groups->pdata[plan->groups->len - 1];
    if (last->model == model && last->task == task) return last;
    if (model_is_reference(model) && !json_object_get(task->sha256, "reference"))
        fail("%s: the task has no reference.sol, which the model `reference` answers with",
             task->name);
    g_autofree char *name = model->rounds ? g_strdup_printf("samples_with_repair_%d", model->rounds)
                                          : g_strdup("samples");
    return plan_group(plan, plan_list(plan, name, FOR_SAMPLE, model->rounds), model, task, "%s/%s/",
                      model->folder, task->name);
}

void samples_name_models(const Orders *orders, Models *models)
{
    g_auto(GStrv) words = text_words(orders->model_list ? orders->model_list : "");
    for (char **word = words; *word; word++) model_listed(models, *word);
    if (models->all->len == 0) fail_usage("MODELS is empty");
}

void samples_plan_matrix(Plan *plan, Models *models, const GPtrArray *tasks)
{
    int iterations = plan->orders->iterations;
    samples_name_models(plan->orders, models);
    if (iterations < 1) fail_usage("ITERATIONS must be 1 or more");
    if ((double)models->all->len * tasks->len * iterations > MAX_SAMPLES)
        fail_usage("the run is over the limit of %d samples", MAX_SAMPLES);
    FOR_EACH (Model, model, models->all)
        FOR_EACH (Task, task, tasks)
            for (int i = 0; i < iterations; i++) {
                g_autofree char *number = g_strdup_printf("%d", i);
                group_add(samples_group(plan, model, task), number);
            }
}

static const Task *task_of_goal(const GPtrArray *tasks, const char *goal, const Match *match)
{
    g_autofree char *name = match_text(match, goal, 2);
    const Task *task = task_named(tasks, name);
    if (!task) fail("%s: DATASET has no task named %s", goal, name);
    return task;
}

/* Goals come sorted, so those of one sample follow one another. */
static Stem *sample_of_goal(Group *group, const char *number)
{
    Stem *last = group->stems->len ? group->stems->pdata[group->stems->len - 1] : NULL;
    if (last && g_str_equal(last->name + strlen(group->prefix), number)) return last;
    Stem *sample = group_add(group, number);
    sample->goals = g_new0(gboolean, group->list->rules->len);
    return sample;
}

static void add_goal(Plan *plan, Models *models, const GPtrArray *tasks, const char *goal)
{
    static Pattern form = { .source = "^([^/]++)/([^/]++)/(0|[1-9]\\d{0,8})(\\.r\\d++)?\\." };
    static Pattern test = { .source = "^(extracted_tests)/([^/]+?)\\.(?:js|ts|t\\.sol)\\z" };
    const char *results = plan->orders->results;
    Match match;
    if (pattern_find(&test, goal, strlen(goal), 0, &match)) { /* every plan writes those */
        task_of_goal(tasks, goal, &match);
        return;
    }
    if (pattern_find(&form, goal, strlen(goal), 0, &match)) {
        g_autofree char *folder = match_text(&match, goal, 1),
                        *number = match_text(&match, goal, 3);
        if (strchr(folder, ':')) fail_usage("%s: in a path, write a model's ':' as '@'", goal);
        const Model *model = model_of_folder(models, folder, plan->orders->model_list);
        Group *group = samples_group(plan, model, task_of_goal(tasks, goal, &match));
        int rule = rule_named(group->list, goal + match.end[3]);
        if (rule >= 0) sample_of_goal(group, number)->goals[rule] = TRUE;
        if (rule >= 0) return;
        if (match_has(&match, 4) &&
            g_ascii_strtoll(goal + match.start[4] + 2, NULL, 10) > model->rounds)
            fail_usage("%s: that round is beyond REPAIR=%d", goal, model->rounds);
    }
    fail_usage("%s/%s: not a result file, such as %s/llama3/Escrow/0.slither.json", results, goal,
               results);
}

static int compare_goals(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void samples_plan_goals(Plan *plan, Models *models, const GPtrArray *tasks)
{
    char **goals = plan->orders->goals;
    qsort(goals, g_strv_length(goals), sizeof *goals, compare_goals);
    for (; *goals; goals++) add_goal(plan, models, tasks, *goals);
}
