/* sol-scan: a file, a folder or a project in; Slither's findings on it out. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "lib/briefing.h"
#include "lib/scan.h"

enum { MAX_SHOWN_LINES = 30, MAX_LINE_BYTES = 200 };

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

static gboolean has_statement_at(const Finding *finding, json_int_t line)
{
    FOR_EACH (const Element, element, finding->elements)
        if (g_str_equal(element->type, "node") && g_str_equal(element->file, finding->file) &&
            element->line <= line && line <= element->end_line)
            return TRUE;
    return FALSE;
}

/* Of a long place, its first line and the statements at fault. */
static json_t *lines_of(const Finding *finding, const char *source)
{
    json_t *lines = json_array();
    json_int_t first = finding->line, last = finding->end_line;
    for (json_int_t number = 1;
         *source && number <= last && json_array_size(lines) < MAX_SHOWN_LINES; number++) {
        gsize length = strcspn(source, "\n");
        gboolean marked = number >= first && has_statement_at(finding, number);
        if (marked || number == first || (number > first && last - first < MAX_SHOWN_LINES)) {
            g_autofree char *start = g_strndup(source, MIN(length, MAX_LINE_BYTES)),
                            *text = text_printable_lines(start);
            json_array_append_new(
                lines, json_pack("{sI ss sb}", "line", number, "text", text, "marked", marked));
        }
        source += length + (source[length] == '\n');
    }
    return lines;
}

static json_t *reported(const Project *project, const Scan *scan, const Finding *finding,
                        const char *folder)
{
    g_autofree char *path = g_build_filename("/", scan->base, finding->file, NULL);
    json_t *entry =
        json_pack("{ss ss ss ss* sI sI ss ss}", "check", finding->check, "impact",
                  IMPACT_NAMES[finding->impact], "confidence", finding->confidence, "file",
                  path_within(path, folder), "line", finding->line, "endLine", finding->end_line,
                  "fingerprint", finding->fingerprint, "scope", finding->scope);
    const char *const wording[] = { "title", "description", "about", "advice", "reference", NULL };
    for (const char *const *key = wording; *key; key++) copy_member(entry, finding->record, *key);
    json_object_set_new(entry, "lines", lines_of(finding, get_string(project->texts, path)));
    return entry;
}

static json_t *report_of(const Project *project, const Compiler *compiler, const Scan *scan,
                         gboolean briefings)
{
    g_autofree char *folder = folder_of_names(scan->base);
    json_t *findings = json_array(), *compilers = json_array();
    g_autoptr(GPtrArray) outlines = g_ptr_array_new_with_free_func((GDestroyNotify)outline_free);
    FOR_EACH_ITEM (unit, scan->units) {
        g_ptr_array_add(outlines, outline_new(unit));
        if (!array_has_string(compilers, get_string(unit, "version")))
            json_array_append(compilers, json_object_get(unit, "version"));
    }
    FOR_EACH (const Finding, finding, scan->findings) {
        if (finding->suppressed) continue;
        json_t *entry = reported(project, scan, finding, folder);
        g_autofree char *briefing =
            briefings ? finding_briefing(outlines->pdata[finding->unit], finding) : NULL;
        if (briefing) json_object_set_new(entry, "briefing", json_string(briefing));
        json_array_append_new(findings, entry);
    }
    g_autofree char *slither = toolchain_pip_version("slither-analyzer", OR_EXIT);
    json_t *origin =
        json_pack("{ss ss ss sb sb ss* ss* ss* sO*}", "target", project->target, "folder", folder,
                  "repositoryPrefix", way_from_repository(folder), "tests", project->scope.tests,
                  "dependencies", project->scope.dependencies, "encoding", project->scope.encoding,
                  "solcVersion", compiler->version, "solc", compiler->native, "failOn",
                  json_object_get(project->config->slither, "fail_on"));
    return json_pack("{si s{ss ss so} sI sI s{si si} so so}", "format", RECORD_FORMAT, "versions",
                     "solassay", SOLASSAY_VERSION, "slither", slither, "solc", compilers, "files",
                     (json_int_t)json_array_size(project->entries), "suppressed",
                     (json_int_t)(scan->findings->len - json_array_size(findings)), "leftOut",
                     "files", project->left_out, "findings", scan->left_out, "findings", findings,
                     "origin", origin);
}

int main(int argc, char **argv)
{
    static Scope scope;
    static ScanSettings settings = { .limits = SCAN_LIMITS };
    gboolean briefings = TRUE;
    const GOptionEntry options[] = {
        { "no-briefings", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &briefings,
          "Leave out what sol-explain needs", NULL },
        { 0 },
    };
    Cli cli = cli_parse(
        argc, argv,
        &(Usage){ "PATH",
                  "List Slither's findings on your code.",
                  1,
                  options,
                  { SCAN_OPTIONS(&scope, &settings.compiler), LIMIT_OPTIONS(&settings.limits) } });
    if (!cli.input) fail_usage("PATH is required; see --help");
    compiler_check(&settings.compiler, OR_EXIT);

    g_autoptr(Project) project = project_open(cli.input, &scope, OR_EXIT);

    settings.generate_code = project->config->kind != PROJECT_PLAIN;
    settings.with_output = briefings;
    g_autoptr(Scan) scan = scan_or_explain(project, &settings, cli.input, OR_EXIT);

    json_auto_t *report = report_of(project, &settings.compiler, scan, briefings);
    record_write(cli.output, report, OR_EXIT);
    return 0;
}
