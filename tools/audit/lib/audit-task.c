#include "audit-task.h"

#include "base/error.h"
#include "base/files.h"
#include "base/home.h"
#include "tasks/dataset.h"

AuditChoice audit_choice = { .seed = NO_SEED };

const GOptionEntry DATASET_OPTIONS[] = {
    { "dataset", 0, 0, G_OPTION_ARG_FILENAME, &audit_choice.dataset,
      "Tasks instead of those shipped", "DIR" },
    { 0 },
};

const GOptionEntry EPISODE_OPTIONS[] = {
    { "task", 0, 0, G_OPTION_ARG_FILENAME, &audit_choice.task, "The task, such as task1", "ID" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &audit_choice.seed, "A variant of it", "N" },
    { 0 },
};

static char *read_part(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return text_read(path, NULL, OR_EXIT);
}

static json_t *read_facts(const char *folder, const char *name)
{
    g_autofree char *text = read_part(folder, name);
    json_error_t error;
    json_t *facts = json_loads(text, 0, &error);
    if (!facts) fail("%s/%s: line %d: %s", folder, name, error.line, error.text);
    return facts;
}

/* One case-blind pattern for a list of them. */
static Pattern any_of(const json_t *list, const char *folder)
{
    GString *source = g_string_new("(?is)");
    FOR_EACH_ITEM (item, list)
        g_string_append_printf(source, "%s(?:%s)", item_index ? "|" : "", json_string_value(item));
    Pattern pattern = { .source = g_string_free(source, json_array_size(list) == 0) };
    if (pattern.source && !pattern_is_valid(&pattern))
        fail("%s: not a PCRE2 pattern: %s", folder, pattern.source);
    return pattern;
}

const GArray *audit_kinds(void)
{
    static GArray *kinds;
    static json_t *catalogue;
    if (kinds) return kinds;
    g_autofree char *folder = home_path("tools/audit");
    kinds = g_array_new(FALSE, FALSE, sizeof(Kind));
    catalogue = read_facts(folder, "kinds.json");
    FOR_EACH_MEMBER (name, entry, catalogue) {
        json_auto_t *finding = json_pack("[s]", get_string(entry, "finding"));
        json_auto_t *fix = json_pack("[s]", get_string(entry, "fix"));
        Kind kind = { name, any_of(finding, folder), any_of(fix, folder) };
        g_array_append_val(kinds, kind);
    }
    return kinds;
}

gboolean is_severity(const char *name)
{
    return g_strv_contains((const char *[]){ "critical", "high", "medium", "low", NULL }, name);
}

static const json_t *strings_in(const Flaw *flaw, const char *key, size_t least)
{
    const json_t *list = json_object_get(flaw->facts, key);
    gboolean fit = (!list || json_is_array(list)) && json_array_size(list) >= least;
    FOR_EACH_ITEM (item, list) fit &= json_string_length(item) > 0;
    if (!fit)
        fail("%s/flaw.json: %s must be a list of strings%s", flaw->folder, key,
             least ? ", and not empty" : "");
    return list;
}

static Flaw read_flaw(const char *folder)
{
    Flaw flaw = { .id = g_filename_display_basename(folder),
                  .folder = g_strdup(folder),
                  .fix = read_part(folder, "fix.sol"),
                  .facts = read_facts(folder, "flaw.json") };
    flaw.wording = any_of(strings_in(&flaw, "patterns", 0), folder);
    flaw.remedies = any_of(strings_in(&flaw, "fixes", 0), folder);
    strings_in(&flaw, "locations", 1);
    FOR_EACH_ITEM (severity, strings_in(&flaw, "severity", 1))
        if (!is_severity(json_string_value(severity)))
            fail("%s/flaw.json: a severity is critical, high, medium or low", folder);
    const GArray *kinds = audit_kinds();
    FOR_EACH_ITEM (name, strings_in(&flaw, "kinds", flaw.wording.source ? 0 : 1)) {
        guint at = 0;
        while (at < kinds->len &&
               !g_str_equal(g_array_index(kinds, Kind, at).name, json_string_value(name)))
            at++;
        if (at == kinds->len)
            fail("%s/flaw.json: tools/audit/kinds.json has no kind %s", folder,
                 json_string_value(name));
        flaw.kinds |= 1UL << at;
    }
    return flaw;
}

static AuditTask *read_task(const char *path)
{
    AuditTask *task = g_new0(AuditTask, 1);
    task->folder = g_canonicalize_filename(path, NULL);
    task->id = g_filename_display_basename(task->folder);
    task->facts = read_facts(path, "task.json");
    task->source = read_part(path, "contract.sol");
    task->contract = get_string(task->facts, "contract");
    task->level = get_string(task->facts, "level");
    task->description = get_string(task->facts, "description");
    if (!task_name_is_safe(task->id)) fail("%s: the name is unsafe in a path or a Makefile", path);
    if (!*task->contract || !*task->level || !*task->description)
        fail("%s/task.json: needs contract, level and description", path);
    g_autofree char *flaws = g_build_filename(task->folder, "flaws", NULL);
    g_autoptr(GPtrArray) folders = list_folder(flaws, "", OR_EXIT);
    if (folders->len < 1 || folders->len > MAX_FLAWS)
        fail("%s: needs from 1 to %d folders, one for each flaw", flaws, MAX_FLAWS);
    for (guint i = 0; i < folders->len; i++)
        task->flaws[task->flaw_count++] = read_flaw(folders->pdata[i]);
    return task;
}

/* task2 before task10. */
static int compare_ids(gconstpointer left, gconstpointer right)
{
    return strverscmp((*(AuditTask *const *)left)->id, (*(AuditTask *const *)right)->id);
}

const GPtrArray *audit_tasks_read(const char *path)
{
    static GPtrArray *tasks;
    g_autofree char *folder = path ? g_strdup(path) : home_path("datasets/audit");
    g_autofree char *own = g_build_filename(folder, "task.json", NULL);
    g_autoptr(GPtrArray) entries = list_folder(folder, "", OR_EXIT);
    tasks = g_ptr_array_new();
    if (file_exists(own)) g_ptr_array_add(tasks, read_task(folder));
    for (guint i = 0; !file_exists(own) && i < entries->len; i++)
        if (g_file_test(entries->pdata[i], G_FILE_TEST_IS_DIR))
            g_ptr_array_add(tasks, read_task(entries->pdata[i]));
    if (tasks->len == 0) fail("%s: holds no audit task", folder);
    g_ptr_array_sort(tasks, compare_ids);
    return tasks;
}

const AuditTask *audit_task_named(const GPtrArray *tasks, const char *id)
{
    for (guint i = 0; i < tasks->len; i++)
        if (g_str_equal(((AuditTask *)tasks->pdata[i])->id, id)) return tasks->pdata[i];
    return NULL;
}

const AuditTask *audit_chosen_task(void)
{
    if (audit_choice.seed < NO_SEED) fail_usage("--seed must be 0 or more");
    const GPtrArray *tasks = audit_tasks_read(audit_choice.dataset);
    if (!audit_choice.task && tasks->len > 1) fail_usage("--task ID is required; see --help");
    const AuditTask *task =
        audit_choice.task ? audit_task_named(tasks, audit_choice.task) : tasks->pdata[0];
    if (!task) fail("%s: no such audit task", audit_choice.task);
    return task;
}
