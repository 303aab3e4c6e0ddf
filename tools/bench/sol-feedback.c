/* sol-feedback: what a model is told for its next try. It never reads the hidden tests' results,
 * and an attack's only if asked. The text is part of a request, so equal results must give equal
 * bytes. */
#include "base/cli.h"
#include "base/files.h"
#include "graders/findings.h"
#include "lib/attack.h"
#include "lib/outcome.h"
#include "lib/stage.h"
#include "models/request.h"
#include "tasks/task.h"

enum { MAX_ITEMS = 8, MAX_CALLS = 40, MAX_ITEM_BYTES = 400, MAX_COMPILER_BYTES = 2500 };

static void append_abridged(GString *out, const char *text, gsize limit)
{
    g_autofree char *start = g_utf8_make_valid(text, (gssize)MIN(strlen(text), limit));
    g_string_append_printf(out, "%s%s\n", g_strchomp(start), strlen(text) > limit ? " ..." : "");
}

static void append_failed_tests(GString *out, const TestRun *run)
{
    g_string_append(out, "These tests fail:\n\n");
    FOR_EACH (const TestFailure, failure, run->failures) {
        if (failure_index == MAX_ITEMS) break;
        g_string_append_printf(out, "- %s: ", failure->title);
        append_abridged(out, failure->error, MAX_ITEM_BYTES);
    }
    g_string_append_c(out, '\n');
}

/* Only a description's first line: Slither orders the rest differently from run to run. */
static void append_findings(GString *out, const Analysis *analysis, const json_t *allowed)
{
    int shown = 0;
    FOR_EACH (const Finding, finding, analysis->findings) {
        if (finding->impact > IMPACT_MEDIUM || finding_is_allowed(finding, allowed)) continue;
        if (shown == 0) g_string_append(out, "Slither reports these vulnerabilities:\n\n");
        if (++shown > MAX_ITEMS) break;
        g_autofree char *headline =
            g_strndup(finding->description, strcspn(finding->description, "\n"));
        g_string_append_printf(out, "- %s (%s): ", finding->check, IMPACT_NAMES[finding->impact]);
        append_abridged(out, headline, MAX_ITEM_BYTES);
    }
    if (shown) g_string_append_c(out, '\n');
}

static void append_attack(GString *out, const char *stem)
{
    json_auto_t *record = stage_read(stem, STAGE_ATTACK, OR_EXIT);
    Attack attack;
    attack_parse(&attack, record, stem, OR_EXIT);
    if (attack.status != ATTACK_HARMED) return;
    g_string_append(out, "An attack on the contract did harm: ");
    append_abridged(out, attack.harm, MAX_ITEM_BYTES);
    FOR_EACH_ITEM (call, attack.calls) {
        if (call_index == 0) g_string_append(out, "\nThese steps lead to it:\n\n");
        if (call_index == MAX_CALLS || !json_is_string(call)) break;
        g_string_append_printf(out, "%zu. ", call_index + 1);
        append_abridged(out, json_string_value(call), MAX_ITEM_BYTES);
    }
    g_string_append_c(out, '\n');
}

static void append_problems(GString *out, const char *stem, const json_t *generation,
                            const json_t *allowed)
{
    json_auto_t *compilation = stage_read(stem, STAGE_COMPILATION, OR_EXIT);
    g_autoptr(Analysis) analysis = stage_read_analysis(stem, OR_EXIT);
    g_autoptr(TestRun) visible = stage_read_tests(stem, STAGE_VISIBLE, OR_EXIT);
    Outcome outcome = outcome_decide(generation, compilation, visible, NULL);
    if (outcome == OUTCOME_CUT_OFF)
        g_string_append(out, "Your reply was cut off before the contract ended. Be brief.\n\n");
    if (outcome == OUTCOME_NO_CODE || outcome == OUTCOME_REFUSED)
        g_string_append(out, "Your reply holds no contract.\n\n");
    if (outcome == OUTCOME_COMPILE_ERROR) {
        g_string_append(out, "The contract does not compile:\n\n");
        append_abridged(out, get_string(compilation, "stderr"), MAX_COMPILER_BYTES);
        g_string_append_c(out, '\n');
    }
    if (outcome == OUTCOME_TESTS_FAILED) append_failed_tests(out, visible);
    append_findings(out, analysis, allowed);
}

int main(int argc, char **argv)
{
    g_autofree char *task_path = NULL;
    gboolean with_attack = FALSE;
    const GOptionEntry options[] = {
        { "task", 0, 0, G_OPTION_ARG_FILENAME, &task_path, "The task.json, for what it allows",
          "FILE" },
        { "attack", 0, 0, G_OPTION_ARG_NONE, &with_attack, "Show an attack that did harm", NULL },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "STEM", "Say what a model should mend.", 1, options, { 0 } });
    if (!cli.input) fail_usage("STEM is required, such as results/llama3/Escrow/0; see --help");

    g_autoptr(Task) task = task_path ? task_read_description(task_path, OR_EXIT) : NULL;
    json_auto_t *generation = stage_read(cli.input, STAGE_GENERATION, OR_EXIT);

    g_autoptr(GString) feedback = g_string_new(NULL);
    if (record_is_a_try(generation)) {
        append_problems(feedback, cli.input, generation, task ? task->allow : NULL);
        if (with_attack) append_attack(feedback, cli.input);
    }
    if (feedback->len)
        g_string_append(feedback, "Reply with the whole corrected contract in one code block.\n");
    write_text(cli.output, feedback->str, OR_EXIT);
    return 0;
}
