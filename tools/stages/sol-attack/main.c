/* sol-attack: let a stranger loose on a compiled contract that is in honest use. */
#include "../lib/twins.h"
#include "base/cli.h"
#include "base/files.h"
#include "compare.h"
#include "graders/test-run.h"
#include "play.h"

static json_t *check_loading(Suite *suite)
{
    if (!*suite->source) return json_pack("{sb}", "loads", TRUE);
    g_autoptr(GError) rejection = NULL;
    g_auto(Scene) scene = { 0 };
    suite_open(suite, NULL, NULL, OR_EXIT);
    scene_compile(&scene, suite, &rejection);
    return json_pack("{sb ss*}", "loads", !rejection, "error",
                     rejection ? rejection->message : NULL);
}

typedef struct {
    int seed;
    gboolean as_attack, masquerade;
} Manner;

static json_t *attack(Suite *suite, const char *compilation, char *const *test_runs,
                      const char *attack_path, Manner manner)
{
    if (!*suite->source) return json_pack("{ss}", "status", "absent");
    if (!test_runs_all_passed(test_runs, OR_EXIT)) return json_pack("{ss}", "status", "skipped");
    suite_open(suite, compilation, NULL, OR_EXIT);
    json_auto_t *summary = compilation_summary(suite->compilation, suite->subject, OR_EXIT);
    if (!has_string(summary, "status", "compiled")) return json_pack("{ss}", "status", "skipped");
    g_autoptr(GError) rejection = NULL;
    g_auto(Scene) scene = { 0 };
    if (!scene_compile(&scene, suite, &rejection)) fail("%s: %s", suite->file, rejection->message);
    g_autofree char *source = attack_path ? text_read(attack_path, NULL, OR_EXIT) : NULL;
    return source ? play_attack(&scene, source, manner.seed, manner.masquerade)
                  : play_search(&scene, manner.seed, manner.as_attack);
}

static json_t *compare(Suite *suite, const char *path, int seed)
{
    g_autoptr(GString) bytes = read_bytes(path, OR_EXIT);
    json_auto_t *pair = slice_parse_deep(slice_of(bytes->str));
    record_check(pair, path, "two versions of a contract", "patched", OR_EXIT);
    suite->subject = input_name(path);
    return compare_versions(suite, pair, seed);
}

int main(int argc, char **argv)
{
    static Suite suite = { .limits = DEFAULT_LIMITS, .is_scene = TRUE };
    static Compiler compiler;
    g_autofree char *attack_path = NULL, *twins = NULL;
    g_auto(GStrv) test_runs = NULL;
    Manner manner = { .seed = 1 };
    gboolean comparing = FALSE;
    const GOptionEntry options[] = {
        { "scene", 's', 0, G_OPTION_ARG_FILENAME, &suite.file, "The story of honest use", "FILE" },
        { "attack", 0, 0, G_OPTION_ARG_FILENAME, &attack_path,
          "An Attack contract, in place of the search", "FILE" },
        { "seed", 0, 0, G_OPTION_ARG_INT, &manner.seed, "Of the stories and the search (1)", "N" },
        { "masquerade", 0, 0, G_OPTION_ARG_NONE, &manner.masquerade,
          "Make the honest parties look like the Attack", NULL },
        { "as-attack", 0, 0, G_OPTION_ARG_NONE, &manner.as_attack,
          "Also write what the search finds as an Attack", NULL },
        { "if-passed", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &test_runs,
          "Skip the attack if this run of tests did not pass", "FILE" },
        { "compare", 0, 0, G_OPTION_ARG_NONE, &comparing,
          "Play two versions of a contract, with no scene", NULL },
        { "load-only", 0, 0, G_OPTION_ARG_NONE, &suite.load_only,
          "Only report whether the scene loads", NULL },
        TWINS_OPTION(&twins),
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "--scene FILE [FILE.solc.json]",
                                  "Attack a compiled contract while it is in honest use.",
                                  1,
                                  options,
                                  { LIMIT_OPTIONS(&suite.limits), COMPILER_OPTIONS(&compiler) } });
    if (!suite.file && !comparing) fail_usage("--scene FILE is required; see --help");
    if (manner.masquerade && !attack_path) fail_usage("--masquerade needs --attack");
    if (manner.seed < 0) fail_usage("--seed must not be negative");
    compiler_check(&compiler, OR_EXIT);
    suite.compiler = compiler;
    if (twins_copy_result(twins, &cli, OR_EXIT)) return 0;

    if (!comparing) suite.source = g_strchomp(text_read(suite.file, NULL, OR_EXIT));

    json_auto_t *record = json_pack("{si}", "format", RECORD_FORMAT);
    json_object_update_new(record, comparing ? compare(&suite, cli.input, manner.seed)
                                   : suite.load_only
                                       ? check_loading(&suite)
                                       : attack(&suite, cli.input, test_runs, attack_path, manner));

    record_write(cli.output, record, OR_EXIT);
    return 0;
}
