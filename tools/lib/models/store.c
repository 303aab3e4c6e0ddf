#include "store.h"

#include "base/error.h"
#include "base/files.h"
#include "base/slots.h"

#include <errno.h>
#include <unistd.h>

static json_t *read_if_answering(const char *path, const char *hash)
{
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) return NULL;
    json_auto_t *record = json_load_file(path, JSON_ALLOW_NUL, NULL);
    if (!has_string(record, "requestHash", hash) ||
        !json_is_string(json_object_get(record, "response")))
        return NULL;
    record_check(record, path, "a reply", "request", OR_EXIT);
    return json_incref(record);
}

/* Where a reply waits when the store's disk is full. */
static char *rescue_path(const char *hash)
{
    g_autofree char *name = g_strconcat("reply-", hash, NULL);
    return runtime_path(name, OR_EXIT);
}

json_t *store_find(const char *folder, const char *hash, const char *copy)
{
    g_autofree char *path = g_build_filename(folder, hash, NULL);
    json_t *record = read_if_answering(path, hash);
    if (record) return record;
    g_autofree char *rescued = rescue_path(hash);
    record = read_if_answering(rescued, hash);
    if (!record) record = read_if_answering(copy, hash);
    if (!record && file_exists(path))
        fail("%s: this stored reply is damaged; move it away to ask the model again", path);
    if (record) {
        store_keep(folder, record);
        unlink(rescued);
    }
    return record;
}

gboolean store_has(const char *folder, const char *hash, const char *copy)
{
    g_autofree char *path = g_build_filename(folder, hash, NULL);
    if (file_exists(path)) return TRUE;
    g_autofree char *rescued = rescue_path(hash);
    json_auto_t *record = read_if_answering(copy, hash);
    return record || file_exists(rescued);
}

void store_check_writable(const char *folder)
{
    make_folder(folder, OR_EXIT);
    if (access(folder, W_OK) != 0) fail("%s: %s", folder, g_strerror(errno));
}

void store_keep(const char *folder, const json_t *record)
{
    const char *hash = get_string(record, "requestHash");
    g_autofree char *path = g_build_filename(folder, hash, NULL);
    g_autofree char *text = json_text(record);
    g_autoptr(GError) error = NULL;
    GFileSetContentsFlags safely = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    g_mkdir_with_parents(folder, 0777);
    if (g_file_set_contents_full(path, text, -1, safely, 0666, &error)) return;
    g_autofree char *rescued = rescue_path(hash);
    if (g_file_set_contents(rescued, text, -1, NULL))
        fail("%s: %s; the reply waits in %s for the next run", path, error->message, rescued);
    fprintf(stderr, "%s\n", text);
    fail("%s: %s; save the line above as that file to keep the reply", path, error->message);
}
