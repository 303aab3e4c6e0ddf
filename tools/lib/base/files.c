#include "files.h"

#include "pattern.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const char *input_name(const char *path)
{
    return path ? path : "<stdin>";
}

FILE *input_open(const char *path, GError **error)
{
    FILE *stream = path ? fopen(path, "rbe") : stdin;
    if (!stream) refuse_errno(error, path);
    return stream;
}

GString *read_bytes_up_to(const char *path, gsize limit, GError **error)
{
    FILE *stream = input_open(path, error);
    if (!stream) return NULL;
    g_autoptr(GString) bytes = g_string_new(NULL);
    char buffer[1 << 16];
    for (size_t count; bytes->len <= limit && (count = fread(buffer, 1, sizeof buffer, stream));)
        g_string_append_len(bytes, buffer, (gssize)count);
    gboolean whole =
        ferror(stream) ? refuse_errno(error, input_name(path))
                       : bytes->len <= limit || refuse(error, "%s: larger than the limit of %zu MB",
                                                       input_name(path), limit / MEGABYTE);
    if (path) fclose(stream);
    return whole ? g_steal_pointer(&bytes) : NULL;
}

GString *read_bytes(const char *path, GError **error)
{
    return read_bytes_up_to(path, MAX_INPUT_BYTES, error);
}

char *text_decode(const GString *bytes, const char *encoding, GError **error)
{
    if (!encoding || !*encoding) encoding = "UTF-8";
    gsize good = 0, length = 0;
    g_autoptr(GError) cause = NULL;
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding, &good, &length, &cause);
    if (g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)) {
        refuse(error, "unknown ENCODING=%s; `iconv -l` lists the names", encoding);
        return NULL;
    }
    const char *bad = NULL;
    if (text && good == bytes->len && g_utf8_validate_len(text, length, &bad))
        return text_normalise(text);
    int line = bad ? text_line_at(text, (gsize)(bad - text)) : text_line_at(bytes->str, good);
    refuse(error,
           "line %d: not %s text; save it as UTF-8, or name its encoding, "
           "such as ENCODING=windows-1252 or ENCODING=utf-16 (--encoding, to a tool)",
           line, encoding);
    return NULL;
}

char *text_read(const char *path, const char *encoding, GError **error)
{
    g_autoptr(GString) bytes = read_bytes_up_to(path, MAX_TEXT_BYTES, error);
    g_autoptr(GError) cause = NULL;
    char *text = bytes ? text_decode(bytes, encoding, &cause) : NULL;
    if (cause) pass_on(error, cause, input_name(path));
    return text;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *list_folder(const char *folder, const char *suffix, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GDir) dir = file_exists(folder) ? g_dir_open(folder, 0, &cause) : NULL;
    if (cause) {
        pass_on(error, cause, folder);
        return NULL;
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (!suffix || (name[0] != '.' && g_str_has_suffix(name, suffix)))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

gboolean make_folder(const char *folder, GError **error)
{
    return g_mkdir_with_parents(folder, 0777) == 0 || refuse_errno(error, folder);
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int type G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *path_within(const char *path, const char *folder)
{
    gsize length = g_str_equal(folder, "/") ? 0 : strlen(folder);
    if (strncmp(path, folder, length) != 0) return NULL;
    return path[length] == '/' ? path + length + 1 : path[length] ? NULL : path + length;
}

gboolean file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* The temporary file of the output that is open, so that a failure leaves none behind. */
static _Thread_local char *unfinished;

static __attribute__((destructor)) void remove_unfinished(void)
{
    if (unfinished) unlink(unfinished);
    g_clear_pointer(&unfinished, g_free);
}

Output output_open(const char *path, GError **error)
{
    if (!path) return (Output){ .stream = stdout, .path = "<stdout>" };
    Output output = { .path = path };
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        output.stream = fopen(path, "we"); /* a rename would replace the FIFO, device or link */
    } else {
        g_autofree char *folder = g_path_get_dirname(path);
        if (!make_folder(folder, error)) return output;
        g_autofree char *temporary = g_build_filename(folder, ".partial-XXXXXX", NULL);
        int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
        if (fd >= 0) output.stream = fdopen(fd, "w");
        if (fd >= 0) unfinished = output.temporary = g_steal_pointer(&temporary);
    }
    if (!output.stream) refuse_errno(error, path);
    return output;
}

gboolean output_close(Output *output, GError **error)
{
    FILE *stream = output->stream;
    gboolean whole = fflush(stream) == 0 && !ferror(stream);
    if (stream != stdout) whole &= fclose(stream) == 0;
    if (pattern_failure())
        whole = refuse(error, "%s: not written: %s", output->path, pattern_failure());
    else if (!whole || (output->temporary && rename(output->temporary, output->path) != 0))
        whole = refuse_errno(error, output->path);
    if (!whole && output->temporary) unlink(output->temporary);
    unfinished = NULL;
    g_free(output->temporary);
    return whole;
}

gboolean write_bytes(const char *path, const char *bytes, gsize length, GError **error)
{
    Output output = output_open(path, error);
    if (!output.stream) return FALSE;
    if (!pattern_failure()) fwrite(bytes, 1, length, output.stream);
    return output_close(&output, error);
}

gboolean write_text(const char *path, const char *text, GError **error)
{
    return write_bytes(path, text, strlen(text), error);
}

gboolean file_holds(const char *path, const char *text)
{
    g_autofree char *present = NULL;
    gsize length = 0;
    return g_file_get_contents(path, &present, &length, NULL) && length == strlen(text) &&
           g_str_equal(present, text);
}

gboolean write_if_changed(const char *path, const char *text, GError **error)
{
    return file_holds(path, text) || write_text(path, text, error);
}

gboolean write_folder(const char *folder, const char *suffix, const json_t *texts, GError **error)
{
    g_autoptr(GPtrArray) present =
        make_folder(folder, error) ? list_folder(folder, suffix, error) : NULL;
    if (!present) return FALSE;
    for (guint i = 0; i < present->len; i++)
        if (!json_object_get(texts, strrchr(present->pdata[i], '/') + 1)) unlink(present->pdata[i]);
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach((json_t *)texts, name, text)
    {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!write_if_changed(path, json_string_value(text), error)) return FALSE;
    }
    return TRUE;
}
