/* audit-flaws: the mutants that the search can exploit, written as flaws. */
#include "base/cli.h"
#include "base/diff.h"
#include "base/files.h"
#include "lib/judge.h"
#include "tasks/dataset.h"

enum { SEARCHES = 3, PROOFS = 3 };

/* The Attack that the search finds on one of a few tries, if it holds in other stories and spares
 * the reference. */
static char *attack_on(const Sample *mutant, const Sample *reference)
{
    for (int seed = 1; seed <= SEARCHES; seed++) {
        json_auto_t *search = sample_attack(mutant, NULL, seed, OR_EXIT);
        const char *attack = get_string(search, "attack");
        if (!*attack && seed == 1) break;
        gboolean sound = *attack && !judge_exploit(reference, attack, seed, NULL, OR_EXIT);
        for (int proof = 0; sound && proof <= PROOFS; proof++)
            sound = judge_flaw(mutant, attack, proof, NULL, OR_EXIT);
        if (sound) return g_strdup(attack);
    }
    return NULL;
}

static void write_flaw(const Task *task, const char *folder, const char *source, const char *attack)
{
    g_autofree char *reference = g_build_filename(task->folder, "reference.sol", NULL);
    g_autofree char *patch_path = g_build_filename(folder, "flaw.patch", NULL),
                    *attack_path = g_build_filename(folder, "Attack.sol", NULL);
    g_autofree char *patch = diff_of(reference, "reference.sol", source, OR_EXIT);
    write_text(patch_path, patch, OR_EXIT);
    write_text(attack_path, attack, OR_EXIT);
}

static char *harvest(const Task *task)
{
    if (!*task_file(task, "scene.sol") || !*task_file(task, "reference.sol"))
        return g_strdup("passed over, as it needs a scene.sol and a reference.sol");
    g_autoptr(Sample) reference = sample_of_source(task, task_file(task, "reference.sol"), OR_EXIT);
    if (!sample_compiled(reference)) fail("%s: reference.sol does not compile", task->folder);
    g_autofree char *text = sample_output(reference, OR_EXIT, "sol-mutate", NULL);
    json_auto_t *listing = json_parse(text, strlen(text));
    const json_t *mutants = json_object_get(listing, "mutants");
    int passing = 0, written = 0, kept = 0;
    FOR_EACH_ITEM (mutant, mutants) {
        g_autofree char *folder =
            g_build_filename(task->folder, "flaws", get_string(mutant, "id"), NULL);
        kept += file_exists(folder);
        if (file_exists(folder)) continue;
        g_autoptr(Sample) sample = sample_of_source(task, get_string(mutant, "source"), OR_EXIT);
        if (!judge_tests(sample, "test", NULL, OR_EXIT)) continue;
        g_autofree char *attack = attack_on(sample, reference);
        if (attack) write_flaw(task, folder, get_string(mutant, "source"), attack);
        passing++;
        written += attack != NULL;
    }
    return g_strdup_printf("of %zu mutants, %d are flaws already, %d more pass the visible tests, "
                           "and %d of those were written as flaws",
                           json_array_size(mutants), kept, passing, written);
}

int main(int argc, char **argv)
{
    g_autofree char *names = NULL;
    const GOptionEntry options[] = {
        { "tasks", 0, 0, G_OPTION_ARG_FILENAME, &names, "Only these tasks", "NAMES" },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "FOLDER...",
                                  "Write the mutants that the search can exploit as flaws.",
                                  G_MAXINT,
                                  options,
                                  { 0 } });
    if (!cli.input) fail_usage("a folder of tasks is required; see --help");

    g_autoptr(GPtrArray) tasks =
        dataset_read(cli.operands, &(DatasetOptions){ .names = names }, OR_EXIT);

    Output output = output_open(cli.output, OR_EXIT);
    FOR_EACH (const Task, task, tasks) {
        g_autofree char *summary = harvest(task);
        fprintf(output.stream, "%s: %s\n", task->name, summary);
        fflush(output.stream);
    }
    output_close(&output, OR_EXIT);
    return 0;
}
