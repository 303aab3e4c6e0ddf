/* A shell command as a model. It runs in a new folder that holds only what a model may see. */
#include "base/files.h"
#include "base/slots.h"
#include "base/text.h"
#include "base/tree.h"
#include "protocol.h"
#include "tasks/prompt.h"
#include "tasks/task-files.h"
#include "tasks/task-project.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_US = 10000,
    STDERR_TAIL = 500,
    TRANSCRIPT_TAIL = 20000,
    CANNOT_RUN = 126,
    NOT_FOUND = 127
};

static volatile sig_atomic_t interruption;

static void interrupt(int signal_number)
{
    interruption = signal_number;
}

/* A command has no roles, so a system prompt and a round of repair become one text. */
static char *prompt_of(const json_t *messages)
{
    GString *text = g_string_new(NULL);
    gboolean answered = FALSE;
    FOR_EACH_ITEM (message, messages) {
        gboolean own = has_string(message, "role", "assistant");
        g_string_append(text, own             ? "\n## Your last reply\n\n"
                              : answered      ? "\n\n## Feedback on it\n\n"
                              : message_index ? "\n\n"
                                              : "");
        g_string_append(text, get_string(message, "content"));
        answered |= own;
    }
    return g_string_free(text, FALSE);
}

static char *task_name_of(const Question *question)
{
    g_autofree char *full = g_canonicalize_filename(question->task, NULL);
    return g_filename_display_basename(full);
}

/* Where the command may leave its answer; NULL if there is no task. */
static char *place_of(const Question *question)
{
    if (!question->task) return NULL;
    g_autofree char *place = task_place(question->task, OR_EXIT), *name = task_name_of(question);
    return g_str_equal(place, SAMPLE_SOURCE) ? g_strdup_printf("src/%s.sol", name)
                                             : g_steal_pointer(&place);
}

/* The prompt, the context, the skeleton, and the visible tests unless the prompt hides them. */
static json_t *furniture_for(const Question *question, const char *place)
{
    g_autofree char *prompt = prompt_of(question->messages),
                    *name = place ? task_name_of(question) : NULL;
    json_auto_t *all = place ? task_files_read(question->task, NULL, OR_EXIT) : NULL;
    json_t *shown = json_object();
    FOR_EACH_MEMBER (file, content, all) {
        g_autofree char *text = without_canary(json_string_value(content)),
                        *bare = g_strchomp(g_strdup(text));
        g_autofree char *path = g_str_has_prefix(file, "context/")
                                    ? g_strdup(file + strlen("context/"))
                                : g_str_equal(file, "skeleton.sol") ? g_strdup(place)
                                : is_tests_file(file, "test") && strstr(prompt, bare)
                                    ? g_strconcat("test/", name, file + strlen("test"), NULL)
                                    : NULL;
        if (path) json_object_set_new(shown, path, json_string(text));
    }
    json_object_set_new(shown, "prompt.md", json_string(prompt));
    return shown;
}

/* Without what would lead it to the dataset or the results. */
static GStrv environment_for(const Question *question, const char *folder)
{
    GStrv environment = g_get_environ();
    const char *const telling[] = { "DATASET",   "RESULTS",   "FROM",
                                    "MAKEFLAGS", "MAKELEVEL", "MAKEOVERRIDES",
                                    "MFLAGS",    "OLDPWD",    "SOLASSAY_FAILURE_FILE",
                                    "_",         NULL };
    for (const char *const *name = telling; *name; name++)
        environment = g_environ_unsetenv(environment, *name);
    const json_t *seed = json_object_get(question->request, "seed");
    g_autofree char *number = seed ? json_text(seed) : NULL;
    if (number) environment = g_environ_setenv(environment, "SOLASSAY_SEED", number, TRUE);
    g_autofree char *task = question->task ? task_name_of(question) : NULL;
    if (task) environment = g_environ_setenv(environment, "SOLASSAY_TASK", task, TRUE);
    return g_environ_setenv(environment, "PWD", folder, TRUE);
}

static void end_with_parent(gpointer unused G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/* Whatever it started becomes our child when its own parent ends, even in a session of its own. */
static void end_all_children(void)
{
    g_autofree char *mark = g_strdup_printf("\nPPid:\t%d\n", getpid());
    do {
        g_autoptr(GPtrArray) processes = list_folder("/proc", "", OR_EXIT);
        FOR_EACH (char, process, processes) {
            g_autofree char *path = g_build_filename(process, "status", NULL), *status = NULL;
            pid_t pid = (pid_t)g_ascii_strtoll(process + strlen("/proc/"), NULL, 10);
            if (pid > 0 && g_file_get_contents(path, &status, NULL, NULL) && strstr(status, mark))
                kill(pid, SIGKILL);
        }
    } while (wait(NULL) > 0);
}

/* Its wait status, or -1 if it had to be stopped. */
static int await(pid_t pid, int seconds, const int *outputs, Reply *reply)
{
    gint64 deadline = g_get_monotonic_time() + (gint64)seconds * G_USEC_PER_SEC;
    int status = -1;
    while (!reply->fault && !interruption && waitpid(pid, &status, WNOHANG) == 0) {
        if (lseek(outputs[0], 0, SEEK_END) + lseek(outputs[1], 0, SEEK_END) > MAX_INPUT_BYTES)
            reply_fail(reply, FAULT_OF_SAMPLE, "the command's output is over the limit of 256 MB");
        if (g_get_monotonic_time() > deadline)
            reply_fail(reply, FAULT_OF_SAMPLE, "the command was stopped after %d s; raise TIMEOUT",
                       seconds);
        g_usleep(TICK_US);
    }
    end_all_children();
    return status;
}

static int run(const Server *server, const Question *question, const char *folder,
               const int *outputs, Reply *reply)
{
    g_autofree char *prompt = g_build_filename(folder, "prompt.md", NULL);
    g_auto(GStrv) environment = environment_for(question, folder);
    const char *command[] = { "/bin/sh", "-c", get_string(question->request, "command"), NULL };
    g_autoptr(GError) error = NULL;
    int input = open(prompt, O_RDONLY | O_CLOEXEC);
    GPid pid = 0;
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    if (!g_spawn_async_with_pipes_and_fds(
            folder, command, (const char **)environment, G_SPAWN_DO_NOT_REAP_CHILD, end_with_parent,
            NULL, input, outputs[0], outputs[1], NULL, NULL, 0, &pid, NULL, NULL, NULL, &error))
        fail("%s", error->message);
    close(input);
    int status = await(pid, server->timeout, outputs, reply);
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    if (interruption) fail("interrupted");
    return status;
}

/* Of a file that is there, and that no link leads to: one could lead out of a sandbox. */
static char *source_in(const char *folder, const char *place, Reply *reply)
{
    g_autofree char *root = realpath(folder, NULL), *path = g_build_filename(root, place, NULL),
                    *real = realpath(path, NULL);
    if (!place || g_strcmp0(real, path) != 0 || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) bytes = read_bytes(path, &error);
    if (error) reply_fail(reply, FAULT_OF_SAMPLE, "%s", error->message);
    return bytes ? text_from_untrusted(bytes->str, bytes->len) : NULL;
}

static char *tail_of(const char *path, gsize length)
{
    g_autoptr(GString) bytes = read_bytes(path, NULL);
    gsize kept = bytes ? MIN(bytes->len, length) : 0;
    return bytes ? text_from_untrusted(bytes->str + bytes->len - kept, kept) : NULL;
}

static void take_result(Reply *reply, const char *folder, const char *place, const char *skeleton,
                        const char *printed)
{
    g_autofree char *source = source_in(folder, place, reply);
    if (*skeleton && g_strcmp0(source, skeleton) == 0) g_clear_pointer(&source, g_free);
    g_autofree char *said = tail_of(printed, source ? TRANSCRIPT_TAIL : MAX_INPUT_BYTES);
    g_autofree char *fenced = source ? text_fenced("solidity", source) : NULL;
    if (!said)
        reply_fail(reply, FAULT_OF_SAMPLE, "the command's output is over the limit of 256 MB");
    if (reply->fault) return;
    g_string_append(reply->text, fenced ? fenced : said);
    g_string_append(reply->thinking, fenced ? said : "");
    reply->finish = g_strdup("stop");
}

static Reply *ask(const Server *server, const Question *question)
{
    Reply *reply = reply_new();
    g_autofree char *folder = scratch_path("task-XXXXXX", OR_EXIT);
    if (!g_mkdtemp(folder)) refuse_errno(OR_EXIT, folder);
    g_autofree char *place = place_of(question),
                    *path = g_build_filename(folder, place ? place : "src/", NULL),
                    *sources = g_path_get_dirname(path);
    json_auto_t *furniture = furniture_for(question, place);
    write_tree(folder, furniture, OR_EXIT);
    make_folder(sources, OR_EXIT);
    g_autofree char *out = g_strconcat(folder, ".out", NULL),
                    *err = g_strconcat(folder, ".err", NULL);
    int mode = O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC;
    const int outputs[] = { open(out, mode, 0600), open(err, mode, 0600) };
    if (outputs[0] < 0 || outputs[1] < 0) refuse_errno(OR_EXIT, out);
    gint64 start = g_get_monotonic_time();
    int status = run(server, question, folder, outputs, reply);
    close(outputs[0]);
    close(outputs[1]);
    json_object_set_new(reply->closing, "total_duration",
                        json_integer((g_get_monotonic_time() - start) * 1000));

    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    g_autofree char *complaint = tail_of(err, STDERR_TAIL);
    if (!reply->fault && code != 0)
        reply_fail(reply, code == CANNOT_RUN || code == NOT_FOUND ? FAULT_SETTING : FAULT_COMMAND,
                   "the command ended with status %d: %s", code, complaint ? complaint : "");
    if (!reply->fault) take_result(reply, folder, place, get_string(furniture, place), out);
    return reply;
}

static json_t *fields_of(const Server *server G_GNUC_UNUSED, const json_t *request G_GNUC_UNUSED)
{
    return json_object();
}

const Protocol COMMAND_PROTOCOL = { .fields_of = fields_of, .ask = ask };
