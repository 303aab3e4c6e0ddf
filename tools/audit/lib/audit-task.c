#include "audit-task.h"

#include "base/files.h"
#include "base/home.h"
#include "tasks/dataset.h"

static char *read_part(const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return text_read(path, NULL, error);
}

static json_t *read_facts(const char *folder, const char *name, GError **error)
{
    g_autofree char *text = read_part(folder, name, error);
    if (!text) return NULL;
    json_error_t cause;
    json_t *facts = json_loads(text, 0, &cause);
    return facts ? facts
                 : refuse_null(error, "%s/%s: line %d: %s", folder, name, cause.line, cause.text);
}

/* Makes one case-blind pattern of a list of them. */
static gboolean join_patterns(Pattern *pattern, const json_t *list, const char *folder,
                              GError **error)
{
    GString *source = g_string_new("(?is)");
    FOR_EACH_ITEM (item, list)
        g_string_append_printf(source, "%s(?:%s)", item_index ? "|" : "", json_string_value(item));
    *pattern = (Pattern){ .source = g_string_free(source, json_array_size(list) == 0) };
    return !pattern->source || pattern_is_valid(pattern) ||
           refuse(error, "%s: not a PCRE2 pattern: %s", folder, pattern->source);
}

static GArray *read_kinds(GError **error)
{
    g_autofree char *folder = home_path("tools/audit");
    json_auto_t *catalogue = read_facts(folder, "kinds.json", error);
    if (!catalogue) return NULL;
    g_autoptr(GArray) kinds = g_array_new(FALSE, FALSE, sizeof(Kind));
    FOR_EACH_MEMBER (name, entry, catalogue) {
        json_auto_t *finding = json_pack("[s]", get_string(entry, "finding"));
        json_auto_t *fix = json_pack("[s]", get_string(entry, "fix"));
        Kind kind = { .name = g_intern_string(name) };
        if (!join_patterns(&kind.finding, finding, folder, error) ||
            !join_patterns(&kind.fix, fix, folder, error))
            return NULL;
        g_array_append_val(kinds, kind);
    }
    return g_steal_pointer(&kinds);
}

gboolean is_severity(const char *name)
{
    return g_strv_contains((const char *[]){ "critical", "high", "medium", "low", NULL }, name);
}

static gboolean check_strings(const Flaw *flaw, const char *key, size_t least, GError **error)
{
    const json_t *list = json_object_get(flaw->facts, key);
    gboolean fit = (!list || json_is_array(list)) && json_array_size(list) >= least;
    FOR_EACH_ITEM (item, list) fit &= json_string_length(item) > 0;
    return fit || refuse(error, "%s/flaw.json: %s must be a list of strings%s", flaw->folder, key,
                         least ? ", and not empty" : "");
}

static gboolean read_patterns(const Flaw *flaw, const char *key, Pattern *pattern, GError **error)
{
    return check_strings(flaw, key, 0, error) &&
           join_patterns(pattern, json_object_get(flaw->facts, key), flaw->folder, error);
}

static gboolean check_severities(const Flaw *flaw, GError **error)
{
    if (!check_strings(flaw, "severity", 1, error)) return FALSE;
    FOR_EACH_ITEM (severity, json_object_get(flaw->facts, "severity"))
        if (!is_severity(json_string_value(severity)))
            return refuse(error, "%s/flaw.json: a severity is critical, high, medium or low",
                          flaw->folder);
    return TRUE;
}

static gboolean set_kinds(Flaw *flaw, const GArray *kinds, GError **error)
{
    if (!check_strings(flaw, "kinds", flaw->wording.source ? 0 : 1, error)) return FALSE;
    FOR_EACH_ITEM (name, json_object_get(flaw->facts, "kinds")) {
        guint at = 0;
        while (at < kinds->len &&
               !g_str_equal(g_array_index(kinds, Kind, at).name, json_string_value(name)))
            at++;
        if (at == kinds->len)
            return refuse(error, "%s/flaw.json: tools/audit/kinds.json has no kind %s",
                          flaw->folder, json_string_value(name));
        flaw->kinds |= 1UL << at;
    }
    return TRUE;
}

static gboolean read_flaw(Flaw *flaw, const char *folder, const GArray *kinds, GError **error)
{
    flaw->id = g_filename_display_basename(folder);
    flaw->folder = g_strdup(folder);
    flaw->fix = read_part(folder, "fix.sol", error);
    flaw->facts = flaw->fix ? read_facts(folder, "flaw.json", error) : NULL;
    return flaw->facts && read_patterns(flaw, "patterns", &flaw->wording, error) &&
           read_patterns(flaw, "fixes", &flaw->remedies, error) &&
           check_strings(flaw, "locations", 1, error) && check_severities(flaw, error) &&
           set_kinds(flaw, kinds, error);
}

static gboolean read_flaws(AuditTask *task, GError **error)
{
    g_autofree char *flaws = g_build_filename(task->folder, "flaws", NULL);
    g_autoptr(GPtrArray) folders = list_folder(flaws, "", error);
    if (!folders) return FALSE;
    if (folders->len < 1 || folders->len > MAX_FLAWS)
        return refuse(error, "%s: needs from 1 to %d folders, one for each flaw", flaws, MAX_FLAWS);
    FOR_EACH (const char, folder, folders)
        if (!read_flaw(&task->flaws[task->flaw_count++], folder, task->kinds, error)) return FALSE;
    return TRUE;
}

static gboolean add_task(GPtrArray *tasks, const char *path, const GArray *kinds, GError **error)
{
    AuditTask *task = g_new0(AuditTask, 1);
    g_ptr_array_add(tasks, task);
    task->kinds = kinds;
    task->folder = g_canonicalize_filename(path, NULL);
    task->id = g_filename_display_basename(task->folder);
    task->facts = read_facts(path, "task.json", error);
    task->source = task->facts ? read_part(path, "contract.sol", error) : NULL;
    if (!task->source) return FALSE;
    task->contract = get_string(task->facts, "contract");
    task->level = get_string(task->facts, "level");
    task->description = get_string(task->facts, "description");
    if (!task_name_is_safe(task->id))
        return refuse(error, "%s: the name is unsafe in a path or a Makefile", path);
    if (!*task->contract || !*task->level || !*task->description)
        return refuse(error, "%s/task.json: needs contract, level and description", path);
    return read_flaws(task, error);
}

/* task2 before task10. */
static int compare_ids(gconstpointer left, gconstpointer right)
{
    return strverscmp((*(AuditTask *const *)left)->id, (*(AuditTask *const *)right)->id);
}

const GPtrArray *audit_tasks_read(const char *path, GError **error)
{
    static GPtrArray *tasks; /* never freed, and so no leak */
    g_autofree char *folder = path ? g_strdup(path) : home_path("datasets/audit");
    g_autoptr(GPtrArray) entries = list_folder(folder, "", error);
    const GArray *kinds = entries ? read_kinds(error) : NULL;
    if (!kinds) return NULL;
    tasks = g_ptr_array_new();
    g_autofree char *facts = g_build_filename(folder, "task.json", NULL);
    if (file_exists(facts)) return add_task(tasks, folder, kinds, error) ? tasks : NULL;
    FOR_EACH (const char, entry, entries)
        if (g_file_test(entry, G_FILE_TEST_IS_DIR) && !add_task(tasks, entry, kinds, error))
            return NULL;
    if (tasks->len == 0) return refuse_null(error, "%s: holds no audit task", folder);
    g_ptr_array_sort(tasks, compare_ids);
    return tasks;
}
