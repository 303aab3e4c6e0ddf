/* Any CSV file gives whole tasks, or a message. */
#include "base/files.h"
#include "fuzz.h"
#include "tasks/dataset-csv.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    g_autoptr(GString) file = g_string_new_len(bytes, (gssize)length);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = text_decode(file, NULL, &error);
    g_autoptr(GPtrArray) tasks = g_ptr_array_new_with_free_func((GDestroyNotify)task_free);
    gboolean read = text && dataset_csv_parse(tasks, text, "tasks.csv", FALSE, &error);
    g_assert(!read != !error);
    for (guint i = 0; i < tasks->len; i++) {
        const Task *task = tasks->pdata[i];
        g_assert(*task->name && *task_file(task, "test.js"));
        g_assert(strstr(task->prompt, task_file(task, "test.js")));
    }
    return 0;
}
