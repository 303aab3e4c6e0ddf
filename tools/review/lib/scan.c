#include "scan.h"

#include "base/text.h"
#include "fingerprint.h"
#include "graders/slither.h"
#include "solidity/resolve.h"
#include "solidity/selection.h"
#include "suppress.h"

enum { MAX_ERROR_LINES = 40 };

static char *compile(json_t *unit, const ScanSettings *settings, const char *subject,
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
    if (get_boolean(unit, "embedsCode") && !settings->generate_code) {
        unit_forgo_code(unit);
        return compile(unit, settings, subject, rejection, error);
    }
    return refuse_null(rejection, "does not compile with solc %s:\n%s", version,
                       get_string(summary, "stderr"));
}

/* Slither mostly needs only the syntax trees. */
static json_t *analyse(const json_t *unit, Slice output, const Limits *limits, const char *subject,
                       GError **error)
{
    json_auto_t *nothing = json_pack("{s{}}", "contracts");
    g_autofree char *trees = slice_join(nothing, "sources", slice_member(output, "sources"));
    json_auto_t *head = json_pack("{sO sO sb}", "solcVersion", json_object_get(unit, "version"),
                                  "input", json_object_get(unit, "input"), "guards", TRUE);
    g_autofree char *request =
        slice_join(head, "output", get_boolean(unit, "embedsCode") ? output : slice_of(trees));
    return slither_run(request, limits, subject, error);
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

typedef struct {
    Scan *scan;
    const Project *project;
    const ScanSettings *settings;
    json_t *seen; /* the findings and gaps so far, as a file may be in two units */
} Scanning;

static gboolean is_new(const Scanning *work, const char *key)
{
    return !json_object_get(work->seen, key) && json_object_set(work->seen, key, json_true()) == 0;
}

/* Takes gap. */
static void add_gap(const Scanning *work, json_t *gap)
{
    g_autofree char *key = json_text(gap);
    if (is_new(work, key)) json_array_append(work->scan->gaps, gap);
    json_decref(gap);
}

static gboolean add_answer(const Scanning *work, const json_t *answer, GError **error)
{
    Scan *scan = work->scan;
    g_autoptr(GPtrArray) found = findings_parse(json_object_get(answer, "findings"), FROM_WORKER,
                                                work->project->name, error);
    if (!found) return FALSE;
    FOR_EACH (Finding, finding, found) {
        /* An id need not tell twins in two files apart. */
        g_autofree char *key = g_strconcat(finding->id, finding->description, NULL);
        if (!is_new(work, key)) continue;
        finding->unit = json_array_size(scan->units) - 1;
        GPtrArray *list =
            place_finding(finding, scan, work->project) ? scan->findings : scan->left_out;
        g_ptr_array_add(list, g_steal_pointer(&found->pdata[finding_index]));
    }
    FOR_EACH_ITEM (gap, json_object_get(answer, "gaps")) add_gap(work, json_incref(gap));
    return TRUE;
}

static gboolean scan_entries(const Scanning *work, const json_t *entries, GError **rejection,
                             GError **error);

/* Where Slither gives up on a whole unit, it gets each half, until the files at fault are alone. */
static gboolean scan_halves(const Scanning *work, const json_t *entries, const char *cause,
                            GError **rejection, GError **error)
{
    size_t count = json_array_size(entries);
    json_auto_t *halves = json_pack("[[][]]");
    FOR_EACH_ITEM (entry, entries)
        json_array_append(json_array_get(halves, entry_index >= count / 2), entry);
    if (count > 1)
        return scan_entries(work, json_array_get(halves, 0), rejection, error) &&
               scan_entries(work, json_array_get(halves, 1), rejection, error);
    const char *file = path_within(json_string_value(json_array_get(entries, 0)), work->scan->base);
    add_gap(work, json_pack("{ss ss}", "file", file, "reason", cause));
    return TRUE;
}

static gboolean scan_unit(const Scanning *work, json_t *unit, GError **rejection, GError **error)
{
    const char *subject = work->project->name;
    g_autofree char *record = compile(unit, work->settings, subject, rejection, error);
    if (!record) return FALSE;
    Slice output = slice_member(slice_of(record), "output");
    json_auto_t *answer = analyse(unit, output, &work->settings->limits, subject, error);
    if (!answer) return FALSE;
    if (json_object_get(answer, "stopped"))
        return scan_halves(work, json_object_get(unit, "entries"), get_string(answer, "stopped"),
                           rejection, error);
    if (work->settings->with_output) json_object_set_new(unit, "output", slice_parse_deep(output));
    json_array_append(work->scan->units, unit);
    return add_answer(work, answer, error);
}

static gboolean scan_entries(const Scanning *work, const json_t *entries, GError **rejection,
                             GError **error)
{
    json_auto_t *units = units_of(work->project, entries, work->scan->base,
                                  &work->settings->compiler, work->settings->generate_code, error);
    FOR_EACH_ITEM (unit, units)
        if (!scan_unit(work, unit, rejection, error)) return FALSE;
    return units != NULL;
}

Scan *scan_project(const Project *project, const ScanSettings *settings, GError **rejection,
                   GError **error)
{
    g_autoptr(Scan) scan = g_new(Scan, 1);
    *scan = (Scan){ project_base(project, settings->for_patches), json_array(), findings_new(),
                    json_array(), findings_new() };
    json_auto_t *seen = json_object();
    if (!scan_entries(&(Scanning){ scan, project, settings, seen }, project->entries, rejection,
                      error))
        return NULL;
    if (json_array_size(scan->units) == 0 && json_array_size(scan->gaps))
        return refuse_null(rejection, "Slither failed: %s",
                           get_string(json_array_get(scan->gaps, 0), "reason"));
    findings_sort(scan->findings);
    if (!suppress_findings(project, scan->base, scan->findings, error)) return NULL;
    fingerprint_findings(scan->findings);
    return g_steal_pointer(&scan);
}

Scan *scan_or_explain(const Project *project, const ScanSettings *settings, GError **error)
{
    const char *name = project->name;
    g_autoptr(GError) rejection = NULL;
    Scan *scan = scan_project(project, settings, &rejection, error);
    if (!rejection) return scan;
    g_auto(GStrv) lines = g_strsplit(rejection->message, "\n", -1);
    for (int i = 0; lines[i] && i < MAX_ERROR_LINES; i++)
        if (!text_is_blank(lines[i])) warning("%s%s%s", i ? "" : name, i ? "" : ": ", lines[i]);
    g_autofree char *advice = resolve_advice(project);
    return refuse_null(error, "%s: not reviewed%s%s", name, advice ? ": " : "",
                       advice ? advice : "");
}

void scan_free(Scan *scan)
{
    json_decref(scan->units);
    json_decref(scan->gaps);
    g_ptr_array_unref(scan->findings);
    g_ptr_array_unref(scan->left_out);
    g_free(scan->base);
    g_free(scan);
}
