/* dataset-check: lays out the contracts to try a dataset's tests on, and judges what came of it. */
#include "../lib/candidates.h"
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "judge-scene.h"
#include "judge.h"
#include "tasks/dataset.h"

enum { EQUIVALENT_PERCENT_LIMIT = 5 };

static void prepare(const Task *task, const char *task_folder, const char *encoding)
{
    g_autoptr(GPtrArray) candidates = candidates_of(task, encoding, OR_EXIT);
    json_auto_t *sources = candidate_sources(candidates);
    g_autofree char *folder = g_build_filename(task_folder, "candidates", NULL);
    write_folder(folder, ".sol", sources, OR_EXIT);
    puts(task->name);
}

static void print_candidates(const json_t *report, const char *kind, const char *verb)
{
    int count = 0, good = 0;
    FOR_EACH_ITEM (candidate, json_object_get(report, "candidates")) {
        if (!has_string(candidate, "kind", kind)) continue;
        count++;
        good += g_str_equal(kind, "right")
                    ? has_string(candidate, "outcome", "solved")
                    : g_str_has_suffix(get_string(candidate, "outcome"), "_failed");
    }
    if (count) printf("; %d/%d %s %s", good, count, kind, verb);
}

static void print_report(const json_t *report)
{
    const json_t *problems = json_object_get(report, "problems");
    const json_t *mutants = json_object_get(report, "mutants");
    json_int_t killed = get_integer(mutants, "killed"), counted = get_integer(mutants, "counted");
    printf("%-5s %s: %lld tests, %lld hidden", json_array_size(problems) ? "SHORT" : "ok",
           get_string(report, "name"), get_integer(report, "tests"),
           get_integer(report, "hiddenTests"));
    print_candidates(report, "right", "pass");
    print_candidates(report, "empty", "fail");
    print_candidates(report, "wrong", "caught");
    if (counted)
        printf("; %lld/%lld mutants killed (%.1f%%)", killed, counted,
               100.0 * (double)killed / (double)counted);
    if (doors_that_count(report))
        printf("; %d/%d back doors caught", doors_with(report, "caught"), doors_that_count(report));
    putchar('\n');
    FOR_EACH_ITEM (problem, problems) {
        g_autofree char *line = text_printable(json_string_value(problem));
        printf("  %s\n", line);
    }
    FOR_EACH_ITEM (mutant, json_object_get(mutants, "equivalent"))
        printf("  equivalent %s: %s\n", get_string(mutant, "id"), get_string(mutant, "reason"));
    FOR_EACH_ITEM (mutant, json_object_get(mutants, "survivors"))
        printf("  survivor %s\n@@ reference.sol:%lld @@\n%s", get_string(mutant, "id"),
               get_integer(mutant, "line"), get_string(mutant, "diff"));
    FOR_EACH_ITEM (door, json_object_get(report, "doors")) {
        g_autofree char *name = text_printable(get_string(door, "name"));
        if (has_string(door, "outcome", "missed")) printf("  missed %s\n", name);
        if (has_string(door, "outcome", "harmless"))
            printf("  harmless %s: %s\n", name, get_string(door, "reason"));
        if (has_string(door, "outcome", "unsolved") && g_str_has_prefix(name, "doors/"))
            printf("  not counted, as it is not solved: %s\n", name);
    }
}

/* Returns whether the dataset passes. */
static gboolean print_summary(const json_t *reports)
{
    size_t falling_short = 0, equivalent = 0, all = 0;
    int caught = 0, doors = 0;
    FOR_EACH_ITEM (report, reports) {
        const json_t *mutants = json_object_get(report, "mutants");
        print_report(report);
        caught += doors_with(report, "caught");
        doors += doors_that_count(report);
        falling_short += json_array_size(json_object_get(report, "problems")) > 0;
        equivalent += json_array_size(json_object_get(mutants, "equivalent"));
        all += (size_t)get_integer(mutants, "counted");
    }
    all += equivalent;
    gboolean excused_too_many = equivalent && equivalent * 100 >= all * EQUIVALENT_PERCENT_LIMIT;
    printf("%zu of %zu tasks fall short", falling_short, json_array_size(reports));
    if (all) printf("; %zu of %zu mutants are left out as equivalent", equivalent, all);
    if (excused_too_many) printf(", which is not under %d%%", EQUIVALENT_PERCENT_LIMIT);
    if (doors) printf("; %d of %d back doors are caught", caught, doors);
    putchar('\n');
    return !falling_short && !excused_too_many;
}

int main(int argc, char **argv)
{
    g_autofree char *folder = NULL, *names = NULL, *encoding = NULL;
    gboolean preparing = FALSE, with_mutants = TRUE;
    const GOptionEntry options[] = {
        { "directory", 'd', 0, G_OPTION_ARG_FILENAME, &folder, "The folder of the check", "DIR" },
        { "prepare", 0, 0, G_OPTION_ARG_NONE, &preparing,
          "Write the contracts to try, and print the tasks' names", NULL },
        { "no-mutants", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &with_mutants,
          "Judge without mutants", NULL },
        { "tasks", 0, 0, G_OPTION_ARG_FILENAME, &names, "Keep only these tasks", "NAMES" },
        { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding, "Of the dataset's text (UTF-8)",
          "NAME" },
        { 0 },
    };
    Cli cli = cli_parse(
        argc, argv,
        &(Usage){
            "-d DIR FOLDER|FILE.csv...", "Judge a dataset's tests.", G_MAXINT, options, { 0 } });
    if (!folder || !cli.input) fail_usage("-d DIR and a dataset are required; see --help");

    g_autoptr(GPtrArray) tasks =
        dataset_read(cli.operands, &(DatasetOptions){ names, encoding, FALSE }, OR_EXIT);

    json_auto_t *reports = json_array();
    FOR_EACH (Task, task, tasks) {
        g_autofree char *own = g_build_filename(folder, ".tasks", task->name, NULL);
        if (preparing)
            prepare(task, own, encoding);
        else
            json_array_append_new(reports, judge_task(task, own, with_mutants, encoding));
    }
    if (preparing) return 0;

    json_auto_t *record = json_pack("{si sO}", "format", RECORD_FORMAT, "tasks", reports);
    if (cli.output) record_write_readable(cli.output, record, OR_EXIT);
    return print_summary(reports) ? 0 : EXIT_GATE;
}
