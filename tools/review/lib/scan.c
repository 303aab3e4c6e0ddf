#include "scan.h"

#include "base/text.h"
#include "fingerprint.h"
#include "suppress.h"

enum { MAX_ERROR_LINES = 40 };

static char *compile(const json_t *unit, const ScanSettings *settings, const char *subject,
                     GError **rejection, GError **error)
{
    const char *version = get_string(unit, "version");
    json_t *input = json_object_get(unit, "input");
    g_autofree char *record = compiler_run_input(settings->compiler.native, version,
                                                 &settings->limits, input, NULL, subject, error);
    json_auto_t *summary = record ? compilation_summary(record, subject, error) : NULL;
    if (!summary) return NULL;
    if (has_string(summary, "status", "compiled")) return g_steal_pointer(&record);
    /* Foundry lowers an EVM version that the compiler is too old to know. */
    if (strstr(get_string(summary, "stderr"), "Invalid EVM version") &&
        json_object_del(json_object_get(input, "settings"), "evmVersion") == 0)
        return compile(unit, settings, subject, rejection, error);
    return refuse_null(rejection, "does not compile with solc %s:\n%s", version,
                       get_string(summary, "stderr"));
}

/* Without bytecode, Slither is given only the syntax trees. */
static GPtrArray *analyse(const json_t *unit, Slice output, const ScanSettings *settings,
                          const char *subject, GError **rejection, GError **error)
{
    json_auto_t *nothing = json_pack("{s{}}", "contracts");
    g_autofree char *trees = slice_join(nothing, "sources", slice_member(output, "sources"));
    json_auto_t *head = json_pack("{sO sO}", "solcVersion", json_object_get(unit, "version"),
                                  "input", json_object_get(unit, "input"));
    g_autofree char *request =
        slice_join(head, "output", settings->generate_code ? output : slice_of(trees));
    g_autoptr(Job) job = job_run(WORKER_SLITHER, &settings->limits, request, subject, error);
    if (!job) return NULL;
    json_auto_t *results = job->stopped ? NULL : slice_parse(job->answer);
    if (results) return findings_parse(results, FROM_WORKER, subject, error);
    return refuse_null(rejection, "Slither failed: %s",
                       job->stopped ? job->stopped : "its answer is damaged");
}

static const Element *first_reviewed(const Project *project, const Scan *scan,
                                     const Finding *finding)
{
    FOR_EACH (const Element, element, finding->elements) {
        g_autofree char *path = g_build_filename("/", scan->base, element->file, NULL);
        if (*element->file && project_reviews(project, path)) return element;
    }
    return NULL;
}

/* FALSE if it lies only in files that are not reviewed. One with no place of its own is put at the
 * top of the first file. */
static gboolean place_finding(Finding *finding, const Scan *scan, const Project *project)
{
    const char *first_file = json_string_value(json_array_get(project->entries, 0));
    const Element top = { .file = path_within(first_file, scan->base), .scope = "" };
    const Element *place = finding->elements->len ? first_reviewed(project, scan, finding) : &top;
    if (!place) return FALSE;
    finding->file = place->file;
    finding->scope = place->scope;
    finding->line = MAX(place->line, 1);
    finding->end_line = MAX(place->end_line, 1);
    return TRUE;
}

/* Takes what it keeps out of found. seen has the ids so far, as a file may be in two units. */
static void add_findings(Scan *scan, const Project *project, GPtrArray *found, size_t unit,
                         json_t *seen)
{
    FOR_EACH (Finding, finding, found) {
        if (json_object_get(seen, finding->id)) continue;
        json_object_set(seen, finding->id, json_true());
        finding->unit = unit;
        if (place_finding(finding, scan, project))
            g_ptr_array_add(scan->findings, g_steal_pointer(&found->pdata[finding_index]));
        else
            scan->left_out++;
    }
}

Scan *scan_project(const Project *project, const ScanSettings *settings, GError **rejection,
                   GError **error)
{
    json_t *units = units_of(project, &settings->compiler, settings->generate_code, error);
    if (!units) return NULL;
    g_autoptr(Scan) scan = g_new(Scan, 1);
    *scan = (Scan){ project_base(project), units, findings_new(), 0 };
    json_auto_t *seen = json_object();
    FOR_EACH_ITEM (unit, units) {
        g_autofree char *record = compile(unit, settings, project->target, rejection, error);
        if (!record) return NULL;
        Slice output = slice_member(slice_of(record), "output");
        g_autoptr(GPtrArray) found =
            analyse(unit, output, settings, project->target, rejection, error);
        if (!found) return NULL;
        if (settings->with_output) json_object_set_new(unit, "output", slice_parse_deep(output));
        add_findings(scan, project, found, unit_index, seen);
    }
    findings_sort(scan->findings);
    if (!suppress_findings(project, scan->base, scan->findings, error)) return NULL;
    fingerprint_findings(scan->findings);
    return g_steal_pointer(&scan);
}

Scan *scan_or_explain(const Project *project, const ScanSettings *settings, const char *name,
                      GError **error)
{
    g_autoptr(GError) rejection = NULL;
    Scan *scan = scan_project(project, settings, &rejection, error);
    if (!rejection) return scan;
    g_auto(GStrv) lines = g_strsplit(rejection->message, "\n", -1);
    for (int i = 0; lines[i] && i < MAX_ERROR_LINES; i++)
        if (!text_is_blank(lines[i])) warning("%s%s%s", i ? "" : name, i ? "" : ": ", lines[i]);
    return refuse_null(error, "%s: not reviewed", name);
}

void scan_free(Scan *scan)
{
    json_decref(scan->units);
    g_ptr_array_unref(scan->findings);
    g_free(scan->base);
    g_free(scan);
}
