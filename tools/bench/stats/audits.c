#include "audits.h"

#include "base/files.h"
#include "base/record.h"
#include "base/text.h"
#include "estimate.h"

/* {model: {kind of episode: {task: [score]}}} */
static json_t *scores_in(const char *path)
{
    json_t *scores = json_object();
    g_autoptr(GString) text = read_bytes(path, OR_EXIT);
    for (const char *line = text->str; *(line += strspn(line, " \r\n"));
         line += strcspn(line, "\n")) {
        json_auto_t *episode = json_parse(line, strcspn(line, "\n"));
        record_check(episode, path, "graded episodes", "score", OR_EXIT);
        json_t *model = child_of(scores, get_string(episode, "model"), json_object);
        const char *mode = get_string(episode, "mode");
        json_t *kind = child_of(model,
                                *mode && !g_str_equal(mode, "report")               ? mode
                                : json_is_integer(json_object_get(episode, "seed")) ? "variants"
                                                                                    : "listed",
                                json_object);
        json_array_append(child_of(kind, get_string(episode, "task_id"), json_array),
                          json_object_get(episode, "score"));
    }
    return scores;
}

static void append_row(GString *table, const char *kind, const json_t *tasks)
{
    double mean = 0;
    size_t episodes = 0;
    FOR_EACH_MEMBER (task, scores, tasks) {
        FOR_EACH_ITEM (score, scores)
            mean += json_number_value(score) /
                    (double)(json_array_size(scores) * json_object_size(tasks));
        episodes += json_array_size(scores);
    }
    Interval interval = wilson_interval(CLAMP(mean, 0, 1), (int)json_object_size(tasks));
    g_string_append_printf(table, "  %-8s  %5zu  %8zu  %5.3f  %.2f to %.2f\n", kind,
                           json_object_size(tasks), episodes, mean, interval.low, interval.high);
}

char *audits_table(const char *path)
{
    json_auto_t *scores = scores_in(path);
    int width = (int)strlen("model");
    FOR_EACH_MEMBER (model, kinds, scores) width = MAX(width, (int)strlen(model));
    GString *table = g_string_new(NULL);
    g_string_printf(table, "%-*s  %-8s  tasks  episodes  score  95%% interval\n", width, "model",
                    "on");
    FOR_EACH_MEMBER (model, kinds, scores)
        FOR_EACH_MEMBER (kind, tasks, kinds) {
            g_autofree char *name = text_printable(model);
            g_string_append_printf(table, "%-*s", width, name);
            g_autofree char *label = text_printable(kind);
            append_row(table, label, tasks);
        }
    return g_string_free(table, FALSE);
}
