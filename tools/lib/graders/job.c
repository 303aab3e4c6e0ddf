#include "job.h"

#include "base/error.h"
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

Limits job_limits = DEFAULT_LIMITS;

const GOptionEntry JOB_OPTIONS[] = {
    { "cpu-limit", 0, 0, G_OPTION_ARG_INT, &job_limits.cpu_seconds, "CPU time of one job",
      "SECONDS" },
    { "memory-limit", 0, 0, G_OPTION_ARG_INT, &job_limits.megabytes, "Memory of one job", "MB" },
    { 0 },
};

typedef struct {
    pid_t pid;
    gboolean begun, retire;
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

static gboolean is_asleep(pid_t pid)
{
    g_autofree char *status = process_file(pid, "stat");
    return strstr(status, ") S ") != NULL;
}

static void watch_process(Watch *watch, pid_t pid)
{
    *watch = (Watch){
        .pid = pid, .begun = TRUE, .cpu_seen = cpu_seconds(pid), .last_tick = g_get_monotonic_time()
    };
    /* Should this client be killed, the kernel ends a job that never would. */
    struct rlimit cpu;
    if (prlimit(pid, RLIMIT_CPU, NULL, &cpu) != 0) return;
    cpu.rlim_cur = MIN(cpu.rlim_max, (rlim_t)watch->cpu_seen + (rlim_t)job_limits.cpu_seconds + 10);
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
    int seconds = watch->begun ? job_limits.cpu_seconds : START_SECONDS;
    if (watch->charged > seconds) return g_strdup_printf("over the time limit of %d s", seconds);
    if (watch->begun && resident_megabytes(watch->pid) > job_limits.megabytes)
        return g_strdup_printf("over the memory limit of %d MB", job_limits.megabytes);
    return NULL;
}

static void take_line(Job *job, Watch *watch, Slice line, const char *subject)
{
    json_auto_t *event = slice_parse_without(line, (const char *[]){ "done", NULL });
    Slice answer = slice_member(line, "done");
    if (json_object_get(event, "fault")) fail("%s: %s", subject, get_string(event, "fault"));
    if (!event) {
        job->stopped = g_strdup("the worker's answer was garbled");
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
static void receive(Job *job, Watch *watch, int fd, gsize *taken, const char *subject)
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
        take_line(job, watch, (Slice){ all->str + *taken, next - *taken }, subject);
        *taken = next;
    }
}

static Job *attempt(Lease *lease, const char *request, const char *subject, gboolean *begun)
{
    Job *job = g_new0(Job, 1);
    job->transcript = g_string_new(NULL);
    job->events = json_array();
    lease_connect(lease);
    Watch watch = { .pid = lease->pid, .cpu_seen = cpu_seconds(lease->pid) };
    gsize unsent = strlen(request) + 1, taken = 0;
    while (!is_over(job)) {
        struct pollfd ready = { lease->connection, (short)(POLLIN | (unsent ? POLLOUT : 0)), 0 };
        if (poll(&ready, 1, TICK_MS) < 0 && errno != EINTR) fail("poll: %s", g_strerror(errno));
        if (ready.revents & (POLLIN | POLLHUP | POLLERR)) {
            receive(job, &watch, ready.fd, &taken, subject);
        } else if (ready.revents & POLLOUT) {
            ssize_t sent = send(ready.fd, request, unsent, MSG_NOSIGNAL | MSG_DONTWAIT);
            request += MAX(sent, 0);
            unsent -= (gsize)MAX(sent, 0);
        }
        if (!is_over(job)) job->stopped = exceeded_limit(&watch);
    }
    gboolean fit = !job->stopped && !watch.retire;
    lease_disconnect(lease, fit && resident_megabytes(lease->pid) < RETIRE_MEGABYTES);
    *begun = watch.begun;
    return job;
}

Job *job_run(WorkerKind kind, const char *request, const char *subject)
{
    if (job_limits.cpu_seconds < 1 || job_limits.megabytes < 1)
        fail_usage("--cpu-limit and --memory-limit must be 1 or more");
    Lease lease = lease_acquire(kind);
    for (int stops = 0, false_starts = 0;;) {
        gboolean begun = FALSE;
        Job *job = attempt(&lease, request, subject, &begun);
        if (!job->stopped || (begun && ++stops == 2)) {
            lease_release(&lease);
            return job;
        }
        job_free(job);
        if (!begun && ++false_starts == 3) {
            g_autofree char *log = lease_log(&lease);
            fail("%s: the %s worker did not start: %s", subject, toolchain_worker_name(kind), log);
        }
    }
}

void job_free(Job *job)
{
    g_string_free(job->transcript, TRUE);
    json_decref(job->events);
    g_free(job->stopped);
    g_free(job);
}
