#include "tree.h"

#include "files.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Pattern *wanted;
    const char *encoding;
    json_t *files, *above; /* the latter has the real paths of the folders being read */
} Reading;

static gboolean read_level(Reading *reading, const char *folder, const char *prefix, GError **error)
{
    g_autofree char *real = realpath(folder, NULL);
    if (!real || json_object_get(reading->above, real)) return TRUE; /* links may go in circles */
    g_autoptr(GPtrArray) paths = list_folder(folder, "", error);
    if (!paths) return FALSE;
    json_object_set_nocheck(reading->above, real, json_true());
    FOR_EACH (const char, path, paths) {
        gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        g_autofree char *base = g_filename_display_basename(path),
                        *name = g_strconcat(prefix, base, is_folder ? "/" : "", NULL);
        if (!pattern_test(reading->wanted, name)) continue;
        g_autofree char *text = is_folder ? NULL : text_read(path, reading->encoding, error);
        if (is_folder ? !read_level(reading, path, name, error) : !text) return FALSE;
        if (text) json_object_set_new(reading->files, name, json_string(text));
        if (json_object_size(reading->files) > MAX_TREE_FILES)
            return refuse(error, "%s: over the limit of %d files", folder, MAX_TREE_FILES);
    }
    json_object_del(reading->above, real);
    return TRUE;
}

json_t *read_tree(const char *folder, Pattern *wanted, const char *encoding, GError **error)
{
    json_auto_t *files = json_object();
    json_auto_t *above = json_object();
    gboolean read = !g_file_test(folder, G_FILE_TEST_IS_DIR) ||
                    read_level(&(Reading){ wanted, encoding, files, above }, folder, "", error);
    return read ? json_incref(files) : NULL;
}

static void remove_others(const char *folder, gsize root_length, const json_t *files)
{
    g_autoptr(GPtrArray) paths = list_folder(folder, "", NULL);
    for (guint i = 0; paths && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (json_object_get(files, path + root_length + 1)) continue;
        if (unlink(path) == 0) continue;
        remove_others(path, root_length, files);
        rmdir(path);
    }
}

gboolean write_tree(const char *folder, const json_t *files, GError **error)
{
    remove_others(folder, strlen(folder), files);
    FOR_EACH_MEMBER (name, text, files) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!write_if_changed(path, json_string_value(text), error)) return FALSE;
    }
    return make_folder(folder, error);
}
