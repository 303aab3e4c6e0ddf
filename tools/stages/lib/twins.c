#include "twins.h"

#include "base/files.h"
#include "base/slots.h"

#include <limits.h>
#include <unistd.h>

gboolean twins_copy_result(const char *folder, const Cli *cli, GError **error)
{
    if (!folder || !cli->input || !cli->output) return FALSE;
    g_autoptr(GString) input = read_bytes(cli->input, error);
    if (!input || !make_folder(folder, error)) return FALSE;
    g_autofree char *hash =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)input->str, input->len);

    /* The note names the output of the first twin, which holds its lock. */
    g_autofree char *path = g_build_filename(folder, hash, NULL);
    int note = lock_file(path, error);
    if (note < 0) return FALSE;
    char first[PATH_MAX] = "";
    g_autoptr(GString) result =
        read(note, first, sizeof first - 1) > 0 ? read_bytes(first, NULL) : NULL;
    if (result) {
        close(note);
        return write_bytes(cli->output, result->str, result->len, error);
    }
    if (pwrite(note, cli->output, strlen(cli->output) + 1, 0) < 0) refuse_errno(error, path);
    return FALSE;
}
