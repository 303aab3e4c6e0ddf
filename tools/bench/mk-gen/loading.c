#include "loading.h"

#include "base/error.h"
#include "base/files.h"
#include "stamps.h"

static const char *const SUITES[] = { "visible", "hidden" };

static char *check_path(const Plan *plan, const json_t *task, const char *suite)
{
    g_autofree char *hash = stamps_loading_hash(plan, task);
    return plan_path(plan, "loading/%s/%.16s.%s", get_string(task, "name"), hash, suite);
}

static char *reason_to_leave_out(const Plan *plan, const json_t *task)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SUITES); i++) {
        g_autofree char *path = check_path(plan, task, SUITES[i]);
        if (!file_exists(path)) continue;
        json_auto_t *check = record_read(path, "a check of loading", "loads", OR_EXIT);
        if (!get_boolean(check, "loads"))
            return g_strdup_printf("%s test file %s", SUITES[i], get_string(check, "error"));
    }
    return NULL;
}

char *loading_sort_out(Plan *plan)
{
    g_autoptr(GString) unchecked = g_string_new(NULL);
    FOR_EACH_ITEM (task, plan->tasks)
        for (gsize i = 0; i < G_N_ELEMENTS(SUITES); i++) {
            g_autofree char *path = check_path(plan, task, SUITES[i]);
            if (!file_exists(path)) g_string_append_printf(unchecked, " %s", path);
        }
    if (unchecked->len && !plan->dry) return g_strdup_printf("unchecked :=%s\n", unchecked->str);

    for (size_t i = 0; i < json_array_size(plan->tasks);) {
        const json_t *task = json_array_get(plan->tasks, i);
        g_autofree char *reason = reason_to_leave_out(plan, task);
        if (!reason) {
            i++;
            continue;
        }
        warning("%s: left out: its %.400s", get_string(task, "name"), reason);
        json_object_set_new(plan->left_out, get_string(task, "name"), json_string(reason));
        json_array_remove(plan->tasks, i);
    }
    if (json_array_size(plan->tasks) == 0) fail("DATASET: no task is left");
    return NULL;
}
