/* sol-fix: asks a model for a patch to each finding, and keeps those that pass every check. */
#include "../lib/briefing.h"
#include "../lib/review.h"
#include "answer.h"
#include "base/cli.h"
#include "base/diff.h"
#include "base/files.h"
#include "base/text.h"
#include "checks.h"
#include "models/ask.h"
#include "project-tests.h"

#define REQUEST                                                                                    \
    "\nFix this finding. Reply with one Solidity code block that holds each function that you "    \
    "change, whole, and any "                                                                      \
    "member or import that you add. Keep what the functions do, their signatures, and the order "  \
    "of the "                                                                                      \
    "state variables. "                                                                            \
    "Do not add Slither comments.\n"

static char *optional(const json_t *origin, const char *key)
{
    return (char *)json_string_value(json_object_get(origin, key));
}

/* Of a list of strings, or of one. */
static GStrv words_of(const json_t *value)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    if (json_is_string(value)) g_strv_builder_add(words, json_string_value(value));
    FOR_EACH_ITEM (item, value)
        if (json_is_string(item)) g_strv_builder_add(words, json_string_value(item));
    return g_strv_builder_end(words);
}

static PatchedProject open_unpatched(const json_t *origin, const Limits *limits,
                                     const char *test_command)
{
    if (optional(origin, "encoding")) fail_usage("fixes need sources in UTF-8, as a diff is");
    ScanSettings settings = { .compiler = { .version = optional(origin, "solcVersion"),
                                            .native = optional(origin, "solc") },
                              .limits = *limits,
                              .generate_code = TRUE,
                              .for_patches = TRUE,
                              .with_output = TRUE };
    compiler_check(&settings.compiler, OR_EXIT);
    static Scope scope;
    scope = (Scope){ .tests = get_boolean(origin, "tests"),
                     .dependencies = get_boolean(origin, "dependencies"),
                     .excluded = words_of(json_object_get(origin, "excluded")),
                     .list = optional(origin, "list") };
    g_auto(GStrv) targets = words_of(
        json_object_get(origin, json_object_get(origin, "targets") ? "targets" : "target"));
    Project *project = project_open(targets, &scope, OR_EXIT);
    if (json_object_size(project->laid)) fail_usage("fixes need sources in files, not in JSON");
    Scan *scan = scan_project(project, &settings, NULL, OR_EXIT);
    /* Loose files may need settings that nothing states before solc can generate their code. */
    settings.generate_code = scan != NULL;
    if (!scan) scan = scan_or_explain(project, &settings, OR_EXIT);
    return (PatchedProject){ project, scan, json_object(), settings, test_command, json_object() };
}

static json_t *unfixed(const char *reason, int tries)
{
    g_autofree char *text = text_printable_lines(reason);
    return json_pack("{ss ss si}", "status", "none", "reason", text, "tries", tries);
}

static json_t *fix(const Asker *asker, PatchedProject *patched, const Finding *reported, int tries)
{
    const Finding *finding = finding_now(patched, reported);
    if (!finding)
        return json_object_size(patched->changed)
                   ? json_pack("{ss}", "status", "covered")
                   : unfixed("the sources have changed since the scan", 0);
    g_autofree char *path = g_build_filename("/", patched->scan->base, finding->file, NULL);
    const char *broken = tests_broken(patched, path);
    if (broken) return unfixed(broken, 0);
    g_autoptr(Outline) outline = outline_new(json_array_get(patched->scan->units, finding->unit));
    g_autofree char *briefing = finding_briefing(outline, finding, TRUE);
    g_autofree char *contract = g_strndup(finding->scope, strcspn(finding->scope, "."));
    g_autoptr(GString) prompt = g_string_new(NULL);
    g_string_printf(prompt, "%s%s", briefing, REQUEST);
    for (int try = 1;; try++) {
        json_auto_t *reply = ask_model(asker, prompt->str, try - 1, OR_EXIT);
        if (!reply) return unfixed("the model could not be asked", try - 1);
        g_autofree char *answer = answer_in(reply);
        g_autoptr(GError) error = NULL;
        g_autofree char *text = answer_apply(get_string(patched->project->texts, path), contract,
                                             (int)finding->line, answer, &error);
        json_t *checked = text ? try_patch(patched, finding, text, &error) : NULL;
        if (checked) {
            add_integer(checked, "tries", try);
            return checked;
        }
        const char *reason = error->message;
        if (try >= tries) return unfixed(reason, try);
        g_string_printf(prompt, "%s\nYour last reply was:\n\n%s\n\nIt was rejected: %.3000s\n%s",
                        briefing, answer, reason, REQUEST);
    }
}

static json_t *patch_of(const PatchedProject *patched, const char *folder)
{
    g_autoptr(GString) patch = g_string_new(NULL);
    FOR_EACH_MEMBER (path, text, patched->changed) {
        g_autofree char *diff =
            diff_of(path, path_within(path, folder), json_string_value(text), OR_EXIT);
        g_string_append(patch, diff);
    }
    return json_string(patch->str);
}

static void fix_all(const Asker *asker, const Review *review, const ReviewSettings *settings,
                    const Limits *limits)
{
    static PatchedProject patched;
    const json_t *origin = json_object_get(review->record, "origin");
    patched = open_unpatched(origin, limits, settings->test_command);
    FOR_EACH (const Finding, finding, review->findings) {
        warning("[%u/%u] %s in %s", finding_index + 1, review->findings->len, finding->check,
                finding->file);
        json_object_set_new(finding->record, "fix",
                            fix(asker, &patched, finding, settings->fix_tries));
    }
    json_object_set_new(review->record, "patch", patch_of(&patched, get_string(origin, "folder")));
}

int main(int argc, char **argv)
{
    static ReviewSettings settings = DEFAULT_REVIEW_SETTINGS;
    Limits limits = SCAN_LIMITS;
    static Asker asker;
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[SCAN.json]",
                                  "Ask a model for patches, and check them.",
                                  1,
                                  FIX_OPTIONS(&settings),
                                  { ASK_OPTIONS(&asker), LIMIT_OPTIONS(&limits) } });
    review_settings_check(&settings, OR_EXIT);

    g_autoptr(Review) review = review_read(cli.input, OR_EXIT);

    if (review->findings->len) fix_all(&asker, review, &settings, &limits);

    record_write(cli.output, review->record, OR_EXIT);
    return 0;
}
