/* sol-scan: files, folders or projects in; Slither's findings on them out. */
#include "../lib/review.h"
#include "../lib/slither-settings.h"
#include "base/cli.h"
#include "reported.h"
#include "since.h"
#include "solidity/selection.h"

/* From the current folder if the project lies in it, as editors and `git apply` want. */
static char *folder_of_names(const char *base)
{
    g_autofree char *here = g_get_current_dir();
    return g_strdup(path_within(base, here) ? here : base);
}

/* The way down to folder from the top of its git repository, where GitHub's paths start. */
static const char *way_from_repository(const char *folder)
{
    g_autofree char *top = g_strdup(folder);
    for (; *top; *strrchr(top, '/') = '\0') {
        g_autofree char *mark = g_build_filename(top, ".git", NULL);
        if (file_exists(mark)) return path_within(folder, top);
    }
    return "";
}

/* What the tools after this one need to know of it. */
static json_t *origin_of(const Project *project, const Compiler *compiler,
                         const ReviewSettings *review, const char *folder)
{
    const Scope *scope = &project->scope;
    json_t *excluded = json_array();
    for (char **glob = scope->excluded; glob && *glob; glob++)
        json_array_append_new(excluded, json_string(*glob));
    g_autofree char *list = scope->list ? g_canonicalize_filename(scope->list, NULL) : NULL;
    json_t *origin = json_pack(
        "{sO sO ss ss sb sb so ss* ss* ss* ss* ss* ss* sb}", "target",
        json_array_get(project->targets, 0), "targets", project->targets, "folder", folder,
        "repositoryPrefix", way_from_repository(folder), "tests", scope->tests, "dependencies",
        scope->dependencies, "excluded", excluded, "list", list, "encoding", scope->encoding,
        "solcVersion", compiler->version, "solc", compiler->native, "failOn",
        slither_fail_on(project), "since", review->since, "allowPartial", review->allow_partial);
    if (!origin) fail_usage("an option is not UTF-8");
    return origin;
}

static int count_sources(const json_t *sources, const char *key, const char *value)
{
    int count = 0;
    FOR_EACH_ITEM (source, sources) count += has_string(source, key, value);
    return count;
}

static json_t *report_of(const Project *project, const Scan *scan, const char *folder,
                         gboolean briefings)
{
    json_t *findings = reported_findings(project, scan, folder, briefings),
           *sources = reported_sources(project, scan, folder), *compilers = json_array();
    FOR_EACH_ITEM (unit, scan->units)
        if (!array_has_string(compilers, get_string(unit, "version")))
            json_array_append(compilers, json_object_get(unit, "version"));
    g_autofree char *slither = toolchain_pip_version("slither-analyzer", OR_EXIT);
    return json_pack("{si s{ss ss so} si sI s{si si so} so so so}", "format", RECORD_FORMAT,
                     "versions", "solassay", SOLASSAY_VERSION, "slither", slither, "solc",
                     compilers, "files", count_sources(sources, "status", "reviewed"), "suppressed",
                     (json_int_t)(scan->findings->len - json_array_size(findings)), "leftOut",
                     "files", count_sources(sources, "rule", RULE_TEST), "findings",
                     (int)scan->left_out->len, "reached", reported_inherited(project, scan, folder),
                     "sources", sources, "unanalysed", reported_gaps(scan, folder), "findings",
                     findings);
}

int main(int argc, char **argv)
{
    static Scope scope;
    static ReviewSettings review;
    static ScanSettings settings = { .limits = SCAN_LIMITS };
    gboolean briefings = TRUE;
    const GOptionEntry options[] = {
        { "no-briefings", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &briefings,
          "Leave out what sol-explain needs", NULL },
        { 0 },
    };
    Cli cli =
        cli_parse(argc, argv,
                  &(Usage){ "PATH...",
                            "List Slither's findings on your code.",
                            G_MAXINT,
                            options,
                            { SCAN_OPTIONS(&scope, &settings.compiler), SINCE_OPTIONS(&review),
                              PARTIAL_OPTIONS(&review), LIMIT_OPTIONS(&settings.limits) } });
    if (!cli.input) fail_usage("PATH is required; see --help");
    compiler_check(&settings.compiler, OR_EXIT);

    g_autoptr(Project) project = project_open(cli.operands, &scope, OR_EXIT);
    json_auto_t *ignored = slither_settings_check(project, OR_EXIT);

    settings.with_output = briefings;
    g_autoptr(Scan) scan = scan_or_explain(project, &settings, OR_EXIT);
    g_autofree char *folder = folder_of_names(scan->base);
    json_t *earlier = review.since
                          ? findings_since(project, cli.operands, &settings, review.since, folder)
                          : NULL;

    json_auto_t *report = report_of(project, scan, folder, briefings);
    json_object_update_new(
        report, json_pack("{sO so* so}", "ignoredSettings", ignored, "earlier", earlier, "origin",
                          origin_of(project, &settings.compiler, &review, folder)));
    record_write(cli.output, report, OR_EXIT);
    return review_has_gaps(report, &review);
}
