#include "scan.h"

#include "base/error.h"
#include "base/text.h"
#include "fingerprint.h"
#include "graders/findings.h"
#include "suppress.h"

enum { MAX_ERROR_LINES = 40 };

Scope scan_scope;

const GOptionEntry SCAN_OPTIONS[] = {
    { "include-tests", 0, 0, G_OPTION_ARG_NONE, &scan_scope.tests, "Review tests and mocks too",
      NULL },
    { "include-dependencies", 0, 0, G_OPTION_ARG_NONE, &scan_scope.dependencies,
      "Review imported libraries too", NULL },
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &scan_scope.encoding, "Of the sources (UTF-8)",
      "NAME" },
    { "solc-version", 0, 0, G_OPTION_ARG_FILENAME, &chosen_compiler.version,
      "Instead of the project's or the pragmas'", "VERSION" },
    { "solc", 0, 0, G_OPTION_ARG_FILENAME, &chosen_compiler.native, "Use a native solc",
      "PROGRAM" },
    { 0 },
};

static char *compile(const json_t *unit, const char *subject, GError **error)
{
    const char *version = get_string(unit, "version");
    json_t *input = json_object_get(unit, "input");
    g_autofree char *record =
        compiler_run_input(chosen_compiler.native, version, input, NULL, subject);
    json_auto_t *summary = compilation_summary(record, subject);
    if (has_string(summary, "status", "compiled")) return g_steal_pointer(&record);
    /* Foundry lowers an EVM version that the compiler is too old to know. */
    if (strstr(get_string(summary, "stderr"), "Invalid EVM version") &&
        json_object_del(json_object_get(input, "settings"), "evmVersion") == 0)
        return compile(unit, subject, error);
    refuse(error, "does not compile with solc %s:\n%s", version, get_string(summary, "stderr"));
    return NULL;
}

/* Without bytecode, Slither is given only the syntax trees. */
static json_t *analyse(const json_t *unit, Slice output, gboolean has_code, const char *subject,
                       GError **error)
{
    json_auto_t *nothing = json_pack("{s{}}", "contracts");
    g_autofree char *trees = slice_join(nothing, "sources", slice_member(output, "sources"));
    json_auto_t *head = json_pack("{sO sO}", "solcVersion", json_object_get(unit, "version"),
                                  "input", json_object_get(unit, "input"));
    g_autofree char *request = slice_join(head, "output", has_code ? output : slice_of(trees));
    g_autoptr(Job) job = job_run(WORKER_SLITHER, request, subject);
    json_t *results = job->stopped ? NULL : slice_parse(job->answer);
    if (!results)
        refuse(error, "Slither failed: %s", job->stopped ? job->stopped : "its answer is damaged");
    return results;
}

static const json_t *first_reviewed(const Project *project, const Scan *scan, const json_t *result)
{
    FOR_EACH_ITEM (element, json_object_get(result, "elements")) {
        g_autofree char *path =
            g_build_filename("/", scan->base, get_string(element, "file"), NULL);
        if (*get_string(element, "file") && project_reviews(project, path)) return element;
    }
    return NULL;
}

/* A finding with no place of its own is put at the top of the first file. */
static void add_finding(Scan *scan, const Project *project, json_t *finding)
{
    const json_t *place = first_reviewed(project, scan, finding);
    if (!place && json_array_size(json_object_get(finding, "elements"))) {
        scan->left_out++;
        return;
    }
    const char *first_file =
        path_within(json_string_value(json_array_get(project->entries, 0)), scan->base);
    json_object_update_new(finding, json_pack("{ss sI sI ss}", "file",
                                              place ? get_string(place, "file") : first_file,
                                              "line", MAX(get_integer(place, "line"), 1), "endLine",
                                              MAX(get_integer(place, "endLine"), 1), "scope",
                                              get_string(place, "scope")));
    json_array_append(scan->findings, finding);
}

Scan *scan_project(const Project *project, gboolean generate_code, gboolean with_output,
                   GError **error)
{
    g_autoptr(Scan) scan = g_new(Scan, 1);
    *scan = (Scan){ project_base(project), units_of(project, &chosen_compiler, generate_code),
                    json_array(), 0 };
    json_auto_t *seen = json_object();
    FOR_EACH_ITEM (unit, scan->units) {
        g_autofree char *record = compile(unit, project->target, error);
        Slice output = slice_member(slice_of(record ? record : "{}"), "output");
        json_auto_t *results =
            record ? analyse(unit, output, generate_code, project->target, error) : NULL;
        if (!results) return NULL;
        if (with_output) json_object_set_new(unit, "output", slice_parse(output));
        FOR_EACH_ITEM (result, results) {
            if (json_object_get(seen, get_string(result, "id"))) continue; /* a file in two units */
            json_object_set(seen, get_string(result, "id"), json_true());
            add_integer(result, "unit", (json_int_t)unit_index);
            add_finding(scan, project, result);
        }
    }
    findings_sort(scan->findings);
    suppress_findings(project, scan->base, scan->findings);
    fingerprint_findings(scan->findings);
    return g_steal_pointer(&scan);
}

void scan_free(Scan *scan)
{
    json_decref(scan->units);
    json_decref(scan->findings);
    g_free(scan->base);
    g_free(scan);
}

void fail_scanning(const char *path, const GError *error)
{
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
    for (int i = 0; lines[i] && i < MAX_ERROR_LINES; i++)
        if (!text_is_blank(lines[i])) warning("%s%s%s", i ? "" : path, i ? "" : ": ", lines[i]);
    fail("%s: not reviewed", path);
}
