#include "stage.h"

#include "base/files.h"
#include "base/text.h"
#include "graders/compiler.h"

#define TRIES (FOR_SAMPLE | FOR_ROUND)
#define CHECKED (FOR_CANDIDATE | FOR_RIGHT_ANSWER)
#define GENERATE "--json $(ask) $(server) --iteration=$(iteration) --store=$(store)"
#define GRADE "$(twins) $< -o $@"
#define TEST "$(limits) $(compiler) $(testing)"
#define ATTACK "$(limits) $(compiler) --scene=$(scene)"
#define JUDGE "--task=$(rules) --model=$(model) $(price) --sample=$(basename $@)"
#define ANNOUNCE " && jq -r '\"\\(.model) \\(.task_id) \\(.seed // \"listed\") \\(.score)\"' $@"

/* clang-format off */
const Stage STAGES[STAGE_COUNT] = {
    [STAGE_GENERATION] = { ".gen.json", "ollama-gen", FOR_SAMPLE, "",
        GENERATE " $(prompt) -o $@", .mark = "response" },
    [STAGE_FEEDBACK] = { ".feedback.md", "sol-feedback", FOR_ROUND,
        "<.slither.json <.hardhat.json <.attack.json",
        "--task=$(rules) $(show_attack) $(<:.slither.json=) -o $@", .mark = NULL },
    [STAGE_REPAIR] = { ".gen.json", "ollama-gen", FOR_ROUND, ".feedback.md <.gen.json",
        GENERATE " --after=$(word 2,$^) $< -o $@", .mark = "response" },
    [STAGE_REPLY] = { ".txt", "json-merge", TRIES, ".gen.json",
        "--reply $< -o $@", .mark = NULL },
    [STAGE_SOURCE] = { ".sol", "sol-extract", TRIES, ".txt",
        "--task=$(skeleton) --test=$(test) $< -o $@", "source", NULL },
    [STAGE_COMPILATION] = { ".solc.json", "sol-compile",
        TRIES | CHECKED | FOR_REFERENCE | FOR_MUTATION, ".sol",
        "$(limits) $(compiler) --task=$(context) " GRADE, "compilation", "errors" },
    [STAGE_ANALYSIS] = { ".slither.json", "sol-slither", TRIES | FOR_RIGHT_ANSWER, ".solc.json",
        "$(limits) " GRADE, "slither", "findings" },
    [STAGE_VISIBLE] = { ".hardhat.json", "sol-test", TRIES | CHECKED | FOR_REFERENCE, ".solc.json",
        TEST " --test=$(test) " GRADE, "testing", "tests" },
    [STAGE_HIDDEN] = { ".hidden.json", "sol-test", TRIES | FOR_RIGHT_ANSWER, ".solc.json",
        TEST " --test=$(hidden) " GRADE, "hidden", "tests" },
    [STAGE_HIDDEN_IF_NEEDED] = { ".hidden.json", "sol-test", FOR_CANDIDATE, ".solc.json .hardhat.json",
        TEST " --test=$(hidden) --if-passed=$(word 2,$^) " GRADE, .mark = "tests" },
    [STAGE_ATTACK] = { ".attack.json", "sol-attack", TRIES | FOR_RIGHT_ANSWER,
        ".solc.json .hardhat.json .hidden.json",
        ATTACK " $(addprefix --if-passed=,$(wordlist 2,3,$^)) " GRADE, "attack", "status" },
    [STAGE_ROUND_VERDICT] = { ".json", "json-merge", FOR_ROUND, "*",
        JUDGE " -o $@", .mark = "finishReason" },
    [STAGE_VERDICT] = { ".json", "json-merge", FOR_SAMPLE, "*",
        JUDGE " --rounds=$(rounds) --reference=$(reference) $(progress) -o $@", .mark = "outcome" },

    [STAGE_VISIBLE_LOADING] = { "/visible.loading.json", "sol-test", FOR_TASK, "",
        TEST " --load-only --test=$(test) -o $@", .mark = "loads" },
    [STAGE_HIDDEN_LOADING] = { "/hidden.loading.json", "sol-test", FOR_TASK, "",
        TEST " --load-only --test=$(hidden) -o $@", .mark = "loads" },
    [STAGE_SCENE_LOADING] = { "/scene.loading.json", "sol-attack", FOR_TASK, "",
        ATTACK " --load-only -o $@", .mark = "loads" },
    [STAGE_MUTANTS] = { ".mutants.json", "sol-mutate", FOR_MUTATION, ".solc.json",
        "$< -o $@", .mark = "mutants" },

    [STAGE_DATA] = { "/data.json", "json-merge", FOR_STUDY, "",
        "--list=$(verdicts) -o $@", .mark = NULL },
    [STAGE_RUN] = { "/run.json", "json-merge", FOR_STUDY, "/data.json",
        "--list=$(verdicts) --run=$(description) -o $@", .mark = NULL },
    [STAGE_STATS] = { "/stats.json", "stats", FOR_STUDY, "/data.json",
        "$(draws) $< -o $@", .mark = NULL },

    [STAGE_EPISODE] = { ".json", "audit-agent", FOR_EPISODE, "",
        "$(episode) $(reward) $(ask) $(server) --name=$(model) --cache=$(store) -o $@" ANNOUNCE,
        .mark = NULL },
    [STAGE_RIGHT_AUDIT] = { ".json", "audit-task", FOR_RIGHT_AUDIT, "",
        "$(episode) --reference | jq -c '.model = \"$(model)\"' | \\\n"
        "\t\t$(bin)/audit-grade $(dataset) $(reward) -o $@" ANNOUNCE, .mark = NULL },
    [STAGE_PROOF] = { ".txt", "audit-check", FOR_AUDIT_TASK, "",
        "$(variants) -o $@ -- $(audit_task)", .mark = NULL },
};
/* clang-format on */

/* Without solc's input and output. */
static json_t *compilation_in(const GString *text, const char *path, GError **error)
{
    json_auto_t *summary = compilation_summary(text->str, path, error);
    if (!summary) return NULL;
    const char *const kept[] = { "status", "returnCode",  "stdout",    "stderr", "cause",
                                 "errors", "solcVersion", "codeSizes", "place",  NULL };
    json_t *compilation = json_object();
    for (const char *const *key = kept; *key; key++) copy_member(compilation, summary, *key);
    return compilation;
}

json_t *stage_read(const char *stem, StageName name, GError **error)
{
    const Stage *stage = &STAGES[name];
    g_autofree char *path = g_strconcat(stem, stage->suffix, NULL);
    if (stage->mark && name != STAGE_COMPILATION) {
        g_autofree char *kind = g_strconcat("the output of ", stage->tool, NULL);
        json_t *record = record_read(path, kind, stage->mark, error);
        if (stage->key) json_object_del(record, "format");
        return record;
    }
    g_autoptr(GString) bytes = read_bytes(path, error);
    if (!bytes) return NULL;
    if (name == STAGE_COMPILATION) return compilation_in(bytes, path, error);
    g_autofree char *text = text_from_untrusted(bytes->str, bytes->len);
    return json_string(text);
}

Analysis *stage_read_analysis(const char *stem, GError **error)
{
    json_auto_t *record = stage_read(stem, STAGE_ANALYSIS, error);
    return record ? analysis_parse(record, stem, error) : NULL;
}

TestRun *stage_read_tests(const char *stem, StageName name, GError **error)
{
    json_auto_t *record = stage_read(stem, name, error);
    return record ? test_run_parse(record, stem, error) : NULL;
}
