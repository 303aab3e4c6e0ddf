#include "reported.h"

#include "../lib/briefing.h"
#include "../lib/suppress.h"
#include "base/text.h"
#include "solidity/members.h"
#include "solidity/selection.h"

enum { MAX_SHOWN_LINES = 30, MAX_LINE_BYTES = 200 };

static json_t *name_of(const char *path, const char *folder)
{
    g_autofree char *name =
        g_filename_display_name(path_within(path, folder) ? path_within(path, folder) : path);
    return json_string(name);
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

/* The first statement at fault inside the finding's place, if it has one. */
static Element statement_of(const Finding *finding)
{
    FOR_EACH (const Element, element, finding->elements)
        if (g_str_equal(element->type, "node") && g_str_equal(element->file, finding->file) &&
            finding->line <= element->line && element->end_line <= finding->end_line)
            return *element;
    return (Element){ .line = finding->line, .end_line = finding->end_line };
}

static json_t *reported(const Project *project, const Scan *scan, const Finding *finding,
                        const char *folder)
{
    g_autofree char *path = g_build_filename("/", scan->base, finding->file, NULL),
                    *about = finding_about(finding);
    Element statement = statement_of(finding);
    json_t *entry =
        json_pack("{ss ss ss so sI sI ss ss ss}", "check", finding->check, "impact",
                  IMPACT_NAMES[finding->impact], "confidence", finding->confidence, "file",
                  name_of(path, folder), "line", statement.line, "endLine", statement.end_line,
                  "fingerprint", finding->fingerprint, "scope", finding->scope, "about", about);
    const char *const kept[] = { "title", "description", "advice", "reference", "guards", NULL };
    for (const char *const *key = kept; *key; key++) copy_member(entry, finding->record, *key);
    json_object_set_new(entry, "lines", lines_of(finding, get_string(project->texts, path)));
    return entry;
}

json_t *reported_findings(const Project *project, const Scan *scan, const char *folder,
                          gboolean briefings)
{
    json_t *findings = json_array();
    g_autoptr(GPtrArray) outlines = g_ptr_array_new_with_free_func((GDestroyNotify)outline_free);
    FOR_EACH_ITEM (unit, scan->units) g_ptr_array_add(outlines, outline_new(unit));
    FOR_EACH (const Finding, finding, scan->findings) {
        if (finding->suppressed) continue;
        json_t *entry = reported(project, scan, finding, folder);
        g_autofree char *briefing =
            briefings ? finding_briefing(outlines->pdata[finding->unit], finding, FALSE) : NULL;
        if (briefing) json_object_set_new(entry, "briefing", json_string(briefing));
        json_array_append_new(findings, entry);
    }
    return findings;
}

static gboolean was_analysed(const Scan *scan, const char *path)
{
    const char *name = path_within(path, scan->base);
    FOR_EACH_ITEM (unit, name ? scan->units : NULL)
        if (json_object_get(json_object_get(json_object_get(unit, "input"), "sources"), name))
            return TRUE;
    return FALSE;
}

json_t *reported_sources(const Project *project, const Scan *scan, const char *folder)
{
    json_auto_t *paths = json_copy(project->found);
    FOR_EACH_MEMBER (path, text, project->texts)
        if (project_reviews(project, path)) json_object_set(paths, path, text);
    json_t *sources = json_array();
    FOR_EACH_MEMBER (path, value, paths) {
        gboolean is_read = project_reviews(project, path) && was_analysed(scan, path);
        const char *rule = is_read ? NULL : project_rule_against(project, path);
        if (is_read) find_path_filter(project, path, &rule, OR_EXIT);
        const char *status = rule                                 ? "left out"
                             : is_read                            ? "reviewed"
                             : project_is_solidity(project, path) ? "not analysed"
                                                                  : "not understood";
        json_array_append_new(sources, json_pack("{so ss ss*}", "file", name_of(path, folder),
                                                 "status", status, "rule", rule));
    }
    return sources;
}

json_t *reported_inherited(const Project *project, const Scan *scan, const char *folder)
{
    json_auto_t *own = json_object();
    FOR_EACH_MEMBER (path, text, scan->left_out->len ? project->texts : NULL) {
        if (!project_reviews(project, path)) continue;
        g_autoptr(GPtrArray) items = members_of(json_string_value(text));
        FOR_EACH (const Member, item, items) json_object_set(own, item->key, json_true());
    }
    json_t *list = json_array();
    FOR_EACH (const Finding, finding, scan->left_out) {
        gboolean is_reached = FALSE;
        FOR_EACH_MEMBER (way, guards, json_object_get(finding->record, "guards"))
            is_reached |= json_object_getn(own, way, strcspn(way, ".")) != NULL;
        if (!is_reached || finding->impact != IMPACT_HIGH) continue;
        const Element *first = finding->elements->pdata[0];
        g_autofree char *path = g_build_filename("/", scan->base, first->file, NULL);
        json_array_append_new(list, json_pack("{ss so sI}", "check", finding->check, "file",
                                              name_of(path, folder), "line", first->line));
    }
    return list;
}

json_t *reported_gaps(const Scan *scan, const char *folder)
{
    json_t *gaps = json_deep_copy(scan->gaps);
    FOR_EACH_ITEM (gap, gaps) {
        g_autofree char *path = g_build_filename("/", scan->base, get_string(gap, "file"), NULL);
        if (json_object_get(gap, "file")) json_object_set_new(gap, "file", name_of(path, folder));
    }
    return gaps;
}
