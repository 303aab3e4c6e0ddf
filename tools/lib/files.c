#include "files.h"

#include "cli.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const char *input_name(const char *path)
{
    return path ? path : "<stdin>";
}

FILE *input_open(const char *path)
{
    FILE *stream = path ? fopen(path, "rbe") : stdin;
    if (!stream) fail("%s: %s", path, g_strerror(errno));
    return stream;
}

GString *read_bytes_up_to(const char *path, gsize limit)
{
    FILE *stream = input_open(path);
    GString *bytes = g_string_new(NULL);
    char buffer[1 << 16];
    for (size_t count; (count = fread(buffer, 1, sizeof buffer, stream)) > 0;) {
        g_string_append_len(bytes, buffer, (gssize)count);
        if (bytes->len > limit)
            fail("%s: larger than the limit of %zu MB", input_name(path), limit / MEGABYTE);
    }
    if (ferror(stream)) fail("%s: %s", input_name(path), g_strerror(errno));
    if (path) fclose(stream);
    return bytes;
}

GString *read_bytes(const char *path)
{
    return read_bytes_up_to(path, MAX_INPUT_BYTES);
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *list_folder(const char *folder, const char *suffix)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    if (!file_exists(folder)) return paths;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &error);
    if (!dir) fail("%s: %s", folder, error->message);
    for (const char *name; (name = g_dir_read_name(dir));)
        if (name[0] != '.' && g_str_has_suffix(name, suffix))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

void make_folder(const char *folder)
{
    if (g_mkdir_with_parents(folder, 0777) != 0) fail("%s: %s", folder, g_strerror(errno));
}

gboolean file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* The temporary file of the output that is open, so that a failure leaves none behind. */
static char *unfinished;

static __attribute__((destructor)) void remove_unfinished(void)
{
    if (unfinished) unlink(unfinished);
}

Output output_open(const char *path)
{
    if (!path) return (Output){ .stream = stdout, .path = "<stdout>" };
    Output output = { .path = path };
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        output.stream = fopen(path, "we"); /* a rename would replace the FIFO, device or link */
    } else {
        g_autofree char *folder = g_path_get_dirname(path);
        make_folder(folder);
        output.temporary = g_build_filename(folder, ".partial-XXXXXX", NULL);
        int fd = g_mkstemp_full(output.temporary, O_WRONLY | O_CLOEXEC, 0666);
        if (fd >= 0) output.stream = fdopen(fd, "w");
        unfinished = output.temporary;
    }
    if (!output.stream) fail("%s: %s", path, g_strerror(errno));
    return output;
}

void output_close(Output *output)
{
    FILE *stream = output->stream;
    if (fflush(stream) != 0 || ferror(stream) || (stream != stdout && fclose(stream) != 0) ||
        (output->temporary && rename(output->temporary, output->path) != 0))
        fail("%s: %s", output->path, g_strerror(errno));
    unfinished = NULL;
    g_free(output->temporary);
    note_failure(NULL);
}

void write_bytes(const char *path, const char *bytes, gsize length)
{
    Output output = output_open(path);
    fwrite(bytes, 1, length, output.stream);
    output_close(&output);
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

gboolean file_holds(const char *path, const char *text)
{
    g_autofree char *present = NULL;
    return g_file_get_contents(path, &present, NULL, NULL) && g_str_equal(present, text);
}

void write_if_changed(const char *path, const char *text)
{
    if (!file_holds(path, text)) write_text(path, text);
}

void write_folder(const char *folder, const char *suffix, const json_t *texts)
{
    make_folder(folder);
    g_autoptr(GPtrArray) present = list_folder(folder, suffix);
    for (guint i = 0; i < present->len; i++)
        if (!json_object_get(texts, strrchr(present->pdata[i], '/') + 1)) unlink(present->pdata[i]);
    FOR_EACH_MEMBER (name, text, texts) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        write_if_changed(path, json_string_value(text));
    }
}
