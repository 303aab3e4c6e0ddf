#include "job.h"

#include "base/files.h"
#include "pool.h"

#include <errno.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

enum {
    TICK_MS = 50,
    START_SECONDS = 120,
    RETIRE_MEGABYTES = 600, /* a worker that has grown past this is replaced after its job */
};

typedef struct {
    const Limits *limits;
    pid_t pid;
    gboolean begun, retire;
    gboolean fault; /* what stopped the job was the machinery */
    double cpu_seen, charged;
    gint64 last_tick;
} Watch;

static double cpu_seconds(pid_t pid)
{
    clockid_t clock = 0;
    struct timespec used = { 0 };
    if (clock_getcpuclockid(pid, &clock) == 0) clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static char *process_file(pid_t pid, const char *name)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", pid, name);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static gint64 resident_megabytes(pid_t pid)
{
    g_autofree char *sizes = process_file(pid, "statm");
    const char *pages = strchr(sizes, ' ');
    return pages ? g_ascii_strtoll(pages, NULL, 10) * sysconf(_SC_PAGESIZE) / MEGABYTE : 0;
}

/* EDR computes on other threads while the first one sleeps, and they may be waiting for a core. */
static gboolean is_asleep(pid_t pid)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d/task", pid);
    g_autoptr(GDir) threads = g_dir_open(folder, 0, NULL);
    for (const char *thread; threads && (thread = g_dir_read_name(threads));) {
        g_autofree char *name = g_strdup_printf("task/%s/stat", thread);
        g_autofree char *status = process_file(pid, name);
        if (*status && !strstr(status, ") S ")) return FALSE;
    }
    return threads != NULL;
}

static void watch_process(Watch *watch, pid_t pid)
{
    *watch = (Watch){ .limits = watch->limits,
                      .pid = pid,
                      .begun = TRUE,
                      .cpu_seen = cpu_seconds(pid),
                      .last_tick = g_get_monotonic_time() };
    /* Should this client be killed, the kernel ends a job that never would. */
    struct rlimit cpu;
    if (prlimit(pid, RLIMIT_CPU, NULL, &cpu) != 0) return;
    cpu.rlim_cur =
        MIN(cpu.rlim_max, (rlim_t)watch->cpu_seen + (rlim_t)watch->limits->cpu_seconds + 10);
    prlimit(pid, RLIMIT_CPU, &cpu, NULL);
}

/* A job is charged for time that it computes or sleeps, never for time that it waits for a core. */
static char *exceeded_limit(Watch *watch)
{
    if (g_get_monotonic_time() - watch->last_tick < TICK_MS * 1000L) return NULL;
    watch->last_tick = g_get_monotonic_time();
    double used = MAX(0, cpu_seconds(watch->pid) - watch->cpu_seen), tick = TICK_MS / 1000.0;
    watch->cpu_seen += used;
    watch->charged += used < tick / 10 && is_asleep(watch->pid) ? tick : used;
    int seconds = watch->begun ? watch->limits->cpu_seconds : START_SECONDS;
    if (watch->charged > seconds) return g_strdup_printf("over the time limit of %d s", seconds);
    if (watch->begun && resident_megabytes(watch->pid) > watch->limits->megabytes)
        return g_strdup_printf("over the memory limit of %d MB", watch->limits->megabytes);
    return NULL;
}

static void take_line(Job *job, Watch *watch, Slice line)
{
    json_auto_t *event = slice_parse_without(line, (const char *[]){ "done", NULL });
    Slice answer = slice_member(line, "done");
    if (!event) {
        job->stopped = g_strdup("the worker's answer was garbled");
    } else if (json_object_get(event, "fault")) {
        job->stopped = g_strdup(get_string(event, "fault"));
        watch->fault = TRUE;
    } else if (answer.start) {
        job->answer = answer;
        watch->retire = get_boolean(event, "retire");
    } else if (json_object_get(event, "crash")) {
        job->stopped = g_strdup(get_string(event, "crash"));
    } else if (json_object_get(event, "pid")) {
        watch_process(watch, (pid_t)get_integer(event, "pid"));
    } else {
        json_array_append(job->events, event);
    }
}

static gboolean is_over(const Job *job)
{
    return job->answer.start || job->stopped;
}

/* Reads what has arrived; *taken is the length of the lines already handled. */
static void receive(Job *job, Watch *watch, int fd, gsize *taken)
{
    char buffer[1 << 16];
    ssize_t count = recv(fd, buffer, sizeof buffer, 0);
    if (count <= 0 || job->transcript->len > MAX_INPUT_BYTES) {
        job->stopped = g_strdup(count <= 0 ? "the worker crashed" : "the answer is too long");
        return;
    }
    GString *all = g_string_append_len(job->transcript, buffer, count);
    const char *end = all->str + all->len - count;
    while (!is_over(job) && (end = memchr(end, '\n', (gsize)(all->str + all->len - end)))) {
        gsize next = (gsize)(++end - all->str);
        take_line(job, watch, (Slice){ all->str + *taken, next - *taken });
        *taken = next;
    }
}

static Job *attempt(Lease *lease, const char *request, Watch *watch, GError **error)
{
    if (!lease_connect(lease, error)) return NULL;
    g_autoptr(Job) job = g_new0(Job, 1);
    job->transcript = g_string_new(NULL);
    job->events = json_array();
    watch->pid = lease->pid;
    watch->cpu_seen = cpu_seconds(lease->pid);
    gsize unsent = strlen(request) + 1, taken = 0;
    while (!is_over(job)) {
        struct pollfd ready = { lease->connection, (short)(POLLIN | (unsent ? POLLOUT : 0)), 0 };
        if (poll(&ready, 1, TICK_MS) < 0 && errno != EINTR) {
            refuse_errno(error, "poll");
            lease_disconnect(lease, FALSE);
            return NULL;
        }
        if (ready.revents & (POLLIN | POLLHUP | POLLERR)) {
            receive(job, watch, ready.fd, &taken);
        } else if (ready.revents & POLLOUT) {
            ssize_t sent = send(ready.fd, request, unsent, MSG_NOSIGNAL | MSG_DONTWAIT);
            request += MAX(sent, 0);
            unsent -= (gsize)MAX(sent, 0);
        }
        if (!is_over(job)) job->stopped = exceeded_limit(watch);
    }
    gboolean fit = !job->stopped && !watch->retire;
    lease_disconnect(lease, fit && resident_megabytes(lease->pid) < RETIRE_MEGABYTES);
    return g_steal_pointer(&job);
}

static gboolean limits_check(const Limits *limits, GError **error)
{
    return (limits->cpu_seconds >= 1 && limits->megabytes >= 1) ||
           refuse_usage(error, "--cpu-limit and --memory-limit must be 1 or more");
}

Job *job_run(WorkerKind kind, const Limits *limits, const char *request, const char *subject,
             GError **error)
{
    g_autoptr(Lease) lease = limits_check(limits, error) ? lease_acquire(kind, error) : NULL;
    if (!lease) return NULL;
    for (int stops = 0, false_starts = 0; false_starts < 3;) {
        Watch watch = { .limits = limits };
        g_autoptr(Job) job = attempt(lease, request, &watch, error);
        if (!job) return NULL;
        if (watch.fault) return refuse_null(error, "%s: %s", subject, job->stopped);
        if (!job->stopped || (watch.begun && (limits->one_try || ++stops == 2)))
            return g_steal_pointer(&job);
        false_starts += !watch.begun;
    }
    g_autofree char *log = lease_log(lease);
    return refuse_null(error, "%s: the %s worker did not start: %s", subject,
                       toolchain_worker_name(kind), log);
}

void job_free(Job *job)
{
    g_string_free(job->transcript, TRUE);
    json_decref(job->events);
    g_free(job->stopped);
    g_free(job);
}
