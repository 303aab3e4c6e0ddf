#include "doubts.h"

#include "base/files.h"

enum { MANY_PERCENT = 10 };

static void warn_if_several(const StudyModel *model, const char *kind, const char *meaning)
{
    size_t count = json_object_size(json_object_get(model->served, kind));
    if (count > 1)
        warning(
            "%s: its replies come from %zu different %s, so its figures %s; run.json lists them",
            model->name, count, kind, meaning);
}

void doubts_warn_of_mixing(const GPtrArray *study)
{
    FOR_EACH (StudyModel, model, study) {
        warn_if_several(model, SERVED_DIGESTS, "mix models");
        warn_if_several(model, SERVED_NAMES, "mix models");
        warn_if_several(model, SERVED_FINGERPRINTS, "may mix snapshots");
        int priced = 0, replies = 0;
        FOR_EACH (StudyTask, task, model->tasks) {
            priced += task->final.cost.priced;
            replies += task->final.cost.replies;
        }
        if (priced > 0 && priced < replies)
            warning("%s: its dollars leave out %d of %d replies, whose cost is not known",
                    model->name, replies - priced, replies);
    }
}

void doubts_warn_of_limits(const GPtrArray *study)
{
    FOR_EACH (StudyModel, model, study) {
        int samples = 0;
        FOR_EACH (StudyTask, task, model->tasks) samples += task->first.samples;
        int cut = model->cut_by_cap + model->cut_by_window;
        if (cut * 100 < samples * MANY_PERCENT) continue;
        warning("%s: %d of %d replies were cut off; raise %s", model->name, cut, samples,
                !model->cut_by_window ? "MAX_TOKENS, or the model's .max_tokens"
                : model->cut_by_cap   ? "MAX_TOKENS, and NUM_CTX or the server's context window"
                                      : "NUM_CTX, or the server's context window");
    }
}

void doubts_warn_of_missing_tasks(const GPtrArray *study)
{
    FOR_EACH (StudyModel, model, study) {
        json_auto_t *missing = study_missing_tasks(study, model);
        size_t count = json_array_size(missing);
        if (count)
            warning(
                "%s: has samples of only %u of the %zu tasks, so its figures are not comparable",
                model->name, model->tasks->len, model->tasks->len + count);
    }
}

void doubts_warn_of_draws(const GPtrArray *study, const GArray *draws)
{
    int most = g_array_index(draws, int, draws->len - 1);
    FOR_EACH (StudyModel, model, study) {
        int fewest = most;
        FOR_EACH (StudyTask, task, model->tasks) fewest = MIN(fewest, task->first.samples);
        if (fewest < most)
            warning("%s: pass@k is left out above k = %d, as a task has no more samples than that; "
                    "raise ITERATIONS",
                    model->name, fewest);
    }
}

static json_t *tasks_of_run(const char *path)
{
    g_autofree char *folder =
        g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *file = g_build_filename(folder, "run.json", NULL);
    json_auto_t *run = record_read(file, "a run.json", "tasks", NULL);
    return json_incref(json_object_get(run, "tasks"));
}

static gboolean same_part(const json_t *ours, const json_t *theirs, const char *part)
{
    return g_str_equal(get_string(ours, part), get_string(theirs, part));
}

void doubts_warn_of_hidden_tests(const char *a_path, const char *b_path)
{
    json_auto_t *a = tasks_of_run(a_path);
    json_auto_t *b = tasks_of_run(b_path);
    if (!a || !b)
        warning("%s: has no run.json beside it, so the hidden tests were not compared",
                a ? b_path : a_path);
    FOR_EACH_MEMBER (name, task, a) {
        const json_t *ours = json_object_get(task, "sha256"),
                     *theirs = json_object_get(json_object_get(b, name), "sha256");
        if (theirs && !(same_part(ours, theirs, "hidden") && same_part(ours, theirs, "helpers")))
            warning("%s: the two runs' hidden tests differ for this task; regrade both with one "
                    "DATASET",
                    name);
        if (theirs && !same_part(ours, theirs, "scene"))
            warning("%s: the two runs' scenes differ for this task; regrade both with one DATASET",
                    name);
    }
}
