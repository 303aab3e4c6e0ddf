/* Any CSV file gives whole tasks, or a message. */
#include "base/files.h"
#include "fuzz.h"
#include "tasks/dataset-csv.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    g_autoptr(GString) file = g_string_new_len(bytes, (gssize)length);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = text_decode(file, NULL, &error);
    json_auto_t *tasks = text ? dataset_csv_parse(text, "tasks.csv", &error) : NULL;
    g_assert(!tasks != !error);
    FOR_EACH_ITEM (task, tasks) {
        g_assert(*get_string(task, "name") && *get_string(task, "test"));
        g_assert(strstr(get_string(task, "prompt"), get_string(task, "test")));
    }
    return 0;
}
