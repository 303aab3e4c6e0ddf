#include "stages.h"

#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "compiler.h"

static char *put_file(const Sample *sample, const char *suffix, const char *text, GError **error)
{
    g_autofree char *path = g_strconcat(sample->stem, suffix, NULL);
    return write_text(path, text, error) ? g_steal_pointer(&path) : NULL;
}

static char *option_for(const Sample *sample, const char *option, const char *file)
{
    g_autofree char *path = g_build_filename(sample->task->folder, file, NULL);
    return g_strconcat(option, path, NULL);
}

static char *extracted(const Sample *sample, const char *reply, const char *task, GError **error)
{
    const char *tests = task_tests_name(sample->task, "test");
    g_autofree char *program = home_program("sol-extract"),
                    *path = put_file(sample, ".txt", reply, error);
    g_autofree char *test =
        *task_file(sample->task, tests) ? option_for(sample, "--test=", tests) : NULL;
    return path ? process_output((const char *[]){ program, path, task, test, NULL }, error) : NULL;
}

static Sample *sample_of(const Task *task, const char *text, gboolean is_reply, GError **error)
{
    g_autofree char *folder = scratch_unique(error);
    if (!folder || !make_folder(folder, error)) return NULL;
    g_autoptr(Sample) sample = g_new(Sample, 1);
    *sample = (Sample){ task, g_build_filename(folder, "0", NULL), NULL, NULL };
    g_autofree char *program = home_program("sol-compile"),
                    *context = option_for(sample, "--task=", NULL);
    const char *source = sample->source =
        is_reply ? extracted(sample, text, context, error) : g_strdup(text);
    g_autofree char *path = source ? put_file(sample, ".sol", source, error) : NULL;
    g_autofree char *record =
        path ? process_output((const char *[]){ program, context, path, NULL }, error) : NULL;
    g_autofree char *kept = record ? put_file(sample, ".solc.json", record, error) : NULL;
    sample->compilation = kept ? compilation_summary(record, kept, error) : NULL;
    return sample->compilation ? g_steal_pointer(&sample) : NULL;
}

Sample *sample_of_source(const Task *task, const char *source, GError **error)
{
    return sample_of(task, source, FALSE, error);
}

Sample *sample_of_reply(const Task *task, const char *reply, GError **error)
{
    return sample_of(task, reply, TRUE, error);
}

void sample_free(Sample *sample)
{
    g_autofree char *folder = g_path_get_dirname(sample->stem);
    remove_tree(folder);
    json_decref(sample->compilation);
    g_free(sample->source);
    g_free(sample->stem);
    g_free(sample);
}

gboolean sample_compiled(const Sample *sample)
{
    return has_string(sample->compilation, "status", "compiled");
}

char *sample_output(const Sample *sample, GError **error, const char *tool, ...)
{
    g_autofree char *program = home_program(tool),
                    *compilation = g_strconcat(sample->stem, ".solc.json", NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, program, compilation, NULL);
    va_list options;
    va_start(options, tool);
    for (const char *option; (option = va_arg(options, const char *));)
        g_strv_builder_add(words, option);
    va_end(options);
    g_auto(GStrv) command = g_strv_builder_end(words);
    return process_output((const char *const *)command, error);
}

/* Takes text. */
static json_t *record_in(char *text, GError **error)
{
    g_autofree char *owned = text;
    json_auto_t *record = owned ? json_parse(owned, strlen(owned)) : NULL;
    return owned && record_check(record, "a stage's output", "a record", "status", error)
               ? json_incref(record)
               : NULL;
}

json_t *sample_test(const Sample *sample, const char *suite, GError **error)
{
    const char *tests = task_tests_name(sample->task, suite);
    g_autofree char *test = *task_file(sample->task, tests) ? option_for(sample, "--test=", tests)
                                                            : g_strdup("--test=/dev/null");
    return record_in(sample_output(sample, error, "sol-test", test, NULL), error);
}

json_t *sample_analyse(const Sample *sample, GError **error)
{
    return record_in(sample_output(sample, error, "sol-slither", NULL), error);
}

static json_t *play(const Sample *sample, const char *attack, int seed, const char *option,
                    GError **error)
{
    if (!*task_file(sample->task, "scene.sol"))
        return json_pack("{si ss}", "format", RECORD_FORMAT, "status", "absent");
    g_autofree char *scene = option_for(sample, "--scene=", "scene.sol"),
                    *seeded = g_strdup_printf("--seed=%d", seed);
    static gint serial;
    g_autofree char *suffix = g_strdup_printf(".attack-%d.sol", g_atomic_int_add(&serial, 1));
    g_autofree char *path = attack ? put_file(sample, suffix, attack, error) : NULL;
    if (attack && !path) return NULL;
    return record_in(sample_output(sample, error, "sol-attack", scene, seeded,
                                   attack ? "--attack" : "--as-attack", path, option, NULL),
                     error);
}

json_t *sample_attack(const Sample *sample, const char *attack, int seed, GError **error)
{
    return play(sample, attack, seed, NULL, error);
}

json_t *sample_masquerade(const Sample *sample, const char *attack, int seed, GError **error)
{
    return play(sample, attack, seed, "--masquerade", error);
}
