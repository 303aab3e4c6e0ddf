#include "notes.h"

#include "base/files.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { REFUSAL_MS = 5000, TICK_MS = 20 };

static char *path_of(const Notes *notes, const char *model, const char *topic)
{
    g_autofree char *subject = g_strjoin("\n", notes->server, model, topic, NULL);
    g_autofree char *hash = text_sha256(subject);
    return g_build_filename(notes->folder, hash, NULL);
}

gboolean noted(const Notes *notes, const char *model, const char *topic)
{
    g_autofree char *path = path_of(notes, model, topic);
    return file_exists(path);
}

gboolean note(const Notes *notes, const char *model, const char *topic)
{
    g_autofree char *path = path_of(notes, model, topic);
    make_folder(notes->folder, OR_EXIT);
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd >= 0) close(fd);
    return fd >= 0 || errno != EEXIST;
}

void notes_await_first_answer(const Notes *notes, const char *model)
{
    if (note(notes, model, "asked")) return;
    for (int waited = 0; waited < REFUSAL_MS && !noted(notes, model, "answered"); waited += TICK_MS)
        g_usleep(TICK_MS * 1000UL);
    note(notes, model, "answered");
}

/* A line each: an append is atomic. */
void notes_add_cost(const Notes *notes, double dollars)
{
    g_autofree char *path = g_build_filename(notes->folder, "spent", NULL);
    g_mkdir_with_parents(notes->folder, 0777);
    FILE *costs = fopen(path, "ae");
    if (costs) fprintf(costs, "%.9f\n", dollars);
    if (!costs || fclose(costs) != 0)
        warning("%s: %s; BUDGET cannot count this reply", path, g_strerror(errno));
}

double notes_spent(const Notes *notes)
{
    g_autofree char *path = g_build_filename(notes->folder, "spent", NULL), *costs = NULL;
    double sum = 0;
    g_file_get_contents(path, &costs, NULL, NULL);
    for (char *at = costs, *end = NULL; at && *at && (end = strchr(at, '\n')); at = end + 1)
        sum += g_ascii_strtod(at, NULL);
    return sum;
}
