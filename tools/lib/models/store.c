#include "store.h"

#include "base/files.h"
#include "base/slots.h"
#include "finish.h"
#include "request.h"

#include <unistd.h>

/* With a NULL hash, any reply will do. */
static json_t *read_if_answering(const char *path, const char *hash)
{
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) return NULL;
    json_auto_t *record = json_load_file(path, JSON_ALLOW_NUL, NULL);
    gboolean answers = (!hash || has_string(record, "requestHash", hash)) &&
                       json_is_string(json_object_get(record, "response"));
    return answers ? json_incref(record) : NULL;
}

/* Where a reply waits when the store's disk is full; NULL if there is no such place. */
static char *rescue_path(const char *hash)
{
    g_autofree char *name = g_strconcat("reply-", hash, NULL);
    return runtime_path(name, NULL);
}

json_t *store_find(const char *folder, const char *hash, const char *copy, GError **error)
{
    g_autofree char *path = g_build_filename(folder, hash, NULL);
    json_auto_t *record = read_if_answering(path, hash);
    if (record)
        return record_check(record, path, "a reply", "request", error) ? json_incref(record) : NULL;
    g_autofree char *rescued = rescue_path(hash);
    record = read_if_answering(rescued, hash);
    if (!record) record = read_if_answering(copy, hash);
    if (!record && file_exists(path))
        refuse(error, "%s: this stored reply is damaged; move it away to ask the model again",
               path);
    if (!record || !record_check(record, copy, "a reply", "request", error) ||
        !store_keep(folder, record, error))
        return NULL;
    if (rescued) unlink(rescued);
    return json_incref(record);
}

gboolean store_has(const char *folder, const char *hash, const char *copy)
{
    g_autofree char *path = g_build_filename(folder, hash, NULL);
    if (file_exists(path)) return TRUE;
    g_autofree char *rescued = rescue_path(hash);
    json_auto_t *record = read_if_answering(copy, hash);
    return record || (rescued && file_exists(rescued));
}

gboolean store_is_writable(const char *folder, GError **error)
{
    return make_folder(folder, error) && (access(folder, W_OK) == 0 || refuse_errno(error, folder));
}

gboolean store_keep(const char *folder, const json_t *record, GError **error)
{
    const char *hash = get_string(record, "requestHash");
    g_autofree char *path = g_build_filename(folder, hash, NULL);
    g_autofree char *text = json_text(record);
    g_autoptr(GError) cause = NULL;
    GFileSetContentsFlags safely = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    g_mkdir_with_parents(folder, 0777);
    if (g_file_set_contents_full(path, text, -1, safely, 0666, &cause)) return TRUE;
    g_autofree char *rescued = rescue_path(hash);
    if (rescued && g_file_set_contents(rescued, text, -1, NULL))
        return refuse(error, "%s: %s; the reply waits in %s for the next run", path, cause->message,
                      rescued);
    fprintf(stderr, "%s\n", text);
    return refuse(error, "%s: %s; save the line above as that file to keep the reply", path,
                  cause->message);
}

gboolean store_salvage(const char *folder, const char *path, GError **error)
{
    json_auto_t *record = read_if_answering(path, NULL);
    const json_t *request = json_object_get(record, "request");
    g_autofree char *hash = request ? json_sha256(request) : NULL;
    if (!hash || !has_string(record, "requestHash", hash) ||
        has_string(request, "model", REFERENCE_MODEL) ||
        has_string(record, "finishReason", "not_asked"))
        return TRUE;
    json_auto_t *kept = store_find(folder, hash, path, error);
    return kept != NULL;
}

int store_withdraw_doubtful(const char *folder, GError **error)
{
    g_autofree char *withdrawn = g_build_filename(folder, "withdrawn", NULL);
    g_autoptr(GPtrArray) paths = list_folder(folder, "", error);
    if (!paths) return -1;
    int count = 0;
    FOR_EACH (char, path, paths) {
        json_auto_t *record = read_if_answering(path, NULL);
        if (!record || !doubt_about(record)) continue;
        g_autofree char *place = g_strconcat(withdrawn, strrchr(path, '/'), NULL);
        if (!make_folder(withdrawn, error) ||
            (rename(path, place) != 0 && !refuse_errno(error, path)))
            return -1;
        count++;
    }
    return count;
}
