#include "stamps.h"

#include "base/files.h"
#include "base/home.h"
#include "graders/job.h"
#include "graders/solc.h"
#include "models/store.h"

#include <sys/stat.h>

enum { NO_WORKER = WORKER_KINDS };
#define MISSING G_MAXINT64

static GHashTable *times; /* by path; a stale stamp is MISSING */
static GString *stale, *contents;

static gint64 modified(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return MISSING;
    return status.st_mtim.tv_sec * 1000000000L + status.st_mtim.tv_nsec;
}

gboolean stamps_write(const Plan *plan, const char *path, const char *text)
{
    if (file_holds(path, text)) return TRUE;
    if (plan->dry)
        g_string_append_printf(stale, " %s", path);
    else
        write_text(path, text, OR_EXIT);
    return !plan->dry;
}

/* Takes the path and the content. */
static void stamp(const Plan *plan, char *path, json_t *content)
{
    g_autofree char *hash = json_sha256(content);
    json_decref(content);
    g_string_append(contents, hash);
    gint64 time = stamps_write(plan, path, hash) ? modified(path) : MISSING;
    g_hash_table_insert(times, path, g_memdup2(&time, sizeof time));
}

/* The hash of a tool and its worker, and the limits that it runs under. */
static json_t *grader(const Plan *plan, const char *tool, int worker)
{
    g_autoptr(GPtrArray) files = worker == NO_WORKER
                                     ? g_ptr_array_new_with_free_func(g_free)
                                     : toolchain_worker_files((WorkerKind)worker, OR_EXIT);
    g_ptr_array_add(files, home_program(tool));
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5); /* only to notice change, quickly */
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(GString) bytes = read_bytes(files->pdata[i], OR_EXIT);
        g_checksum_update(sum, (const guchar *)bytes->str, (gssize)bytes->len);
    }
    if (worker == NO_WORKER) return json_string(g_checksum_get_string(sum));
    return json_pack("[sii]", g_checksum_get_string(sum), plan->limits.cpu_seconds,
                     plan->limits.megabytes);
}

static json_t *tester(const Plan *plan)
{
    static json_t *identity;
    if (!identity)
        identity = json_pack("[oi]", grader(plan, "sol-test", WORKER_HARDHAT), plan->gas_limit);
    return identity;
}

static json_t *compiler_identity(const Plan *plan)
{
    const Compiler *compiler = &plan->compiler;
    g_autofree char *version = compiler_version(compiler, OR_EXIT);
    g_autofree char *native = compiler->native ? solc_native_path(compiler->native, OR_EXIT) : NULL;
    return json_pack("[oss?I]", grader(plan, "sol-compile", WORKER_SOLC), version,
                     compiler->imports, (json_int_t)(native ? modified(native) : 0));
}

static const char *hash_of(const json_t *task, const char *part)
{
    return get_string(json_object_get(task, "sha256"), part);
}

static json_t *tests_identity(const Plan *plan, const json_t *task, const char *part)
{
    return json_pack("[Oss]", tester(plan), hash_of(task, part), hash_of(task, "helpers"));
}

char *stamps_loading_hash(const Plan *plan, const json_t *task)
{
    json_auto_t *both =
        json_pack("[os]", tests_identity(plan, task, "test"), hash_of(task, "hidden"));
    return json_sha256(both);
}

static char *request_stamp(const Plan *plan, const Sample *sample)
{
    return plan_path(plan, "requests/%s/%s", sample->model->folder,
                     get_string(sample->task, "name"));
}

static json_t *request_of(const Sample *sample, int iteration)
{
    return request_identity(&sample->model->sampling, hash_of(sample->task, "prompt"), iteration);
}

static void stamp_task(const Plan *plan, const json_t *task)
{
    const char *name = get_string(task, "name");
    stamp(plan, plan_path(plan, "tasks/%s.visible", name), tests_identity(plan, task, "test"));
    stamp(plan, plan_path(plan, "tasks/%s.hidden", name), tests_identity(plan, task, "hidden"));
    stamp(plan, plan_path(plan, "tasks/%s.reference", name),
          json_pack("[s]", hash_of(task, "reference")));
    stamp(plan, plan_path(plan, "tasks/%s.rules", name),
          json_pack("[OO]", json_object_get(task, "allow"), json_object_get(task, "set")));
}

void stamps_update(const Plan *plan)
{
    times = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    stale = g_string_new(NULL);
    contents = g_string_new(NULL);
    stamp(plan, plan_path(plan, "tools/extract"), grader(plan, "sol-extract", NO_WORKER));
    stamp(plan, plan_path(plan, "tools/compile"), compiler_identity(plan));
    stamp(plan, plan_path(plan, "tools/slither"), grader(plan, "sol-slither", WORKER_SLITHER));
    stamp(plan, plan_path(plan, "tools/feedback"), grader(plan, "sol-feedback", NO_WORKER));
    stamp(plan, plan_path(plan, "tools/merge"), grader(plan, "json-merge", NO_WORKER));
    stamp(plan, plan_path(plan, "tools/stats"), grader(plan, "stats", NO_WORKER));
    FOR_EACH_ITEM (task, plan->tasks) stamp_task(plan, task);
    for (guint i = 0; i < plan->models->len; i++) {
        const Model *model = plan->models->pdata[i];
        stamp(plan, plan_path(plan, "repair/%s", model->folder), json_integer(model->repair));
    }
    FOR_EACH_SAMPLE (sample, plan)
        if (sample_ends_task(plan, sample))
            stamp(plan, request_stamp(plan, sample),
                  json_pack("[os]", request_of(sample, 0),
                            model_is_reference(sample->model) ? hash_of(sample->task, "reference")
                                                              : ""));
}

const char *stamps_stale(void)
{
    return stale->str;
}

const char *stamps_contents(void)
{
    return contents->str;
}

char *stamps_of(const Plan *plan, const Sample *sample)
{
    const char *const tools[] = {
        "extract", "compile", "slither", "merge", sample->model->repair ? "feedback" : NULL, NULL
    };
    const char *const parts[] = { "visible", "hidden", "rules", "reference", NULL };
    g_autofree char *request = request_stamp(plan, sample), *run = plan_path(plan, "%s", "");
    GString *list = g_string_new(" ");
    g_string_append_printf(list, "%s %srepair/%s", request, run, sample->model->folder);
    for (const char *const *tool = tools; *tool; tool++)
        g_string_append_printf(list, " %stools/%s", run, *tool);
    for (const char *const *part = parts; *part; part++)
        g_string_append_printf(list, " %stasks/%s.%s", run, get_string(sample->task, "name"),
                               *part);
    return g_string_free(list, FALSE);
}

static gint64 newest_stamp(const Plan *plan, const Sample *sample)
{
    g_autofree char *list = stamps_of(plan, sample);
    g_auto(GStrv) paths = g_strsplit(list + 1, " ", -1);
    gint64 newest = 0;
    for (char **path = paths; *path; path++)
        newest = MAX(newest, *(gint64 *)g_hash_table_lookup(times, *path));
    return newest;
}

static gint64 file_modified(const Sample *sample, const char *suffix)
{
    g_autofree char *path = g_strconcat(sample->stem, suffix, NULL);
    return modified(path);
}

/* For counting only: make decides what to build. */
gboolean sample_is_done(const Plan *plan, const Sample *sample)
{
    const char *const suffixes[] = { ".gen.json",     ".txt",          ".sol",         ".solc.json",
                                     ".slither.json", ".hardhat.json", ".hidden.json", NULL };
    gint64 verdict = file_modified(sample, ".json");
    if (verdict == MISSING || newest_stamp(plan, sample) > verdict) return FALSE;
    for (const char *const *suffix = suffixes; *suffix; suffix++)
        if (file_modified(sample, *suffix) > verdict) return FALSE;
    return TRUE;
}

gboolean sample_needs_server(const Plan *plan, const Sample *sample)
{
    if (model_is_reference(sample->model)) return FALSE;
    g_autofree char *stamp_path = request_stamp(plan, sample);
    gint64 generated = file_modified(sample, ".gen.json");
    if (generated != MISSING && generated >= *(gint64 *)g_hash_table_lookup(times, stamp_path))
        return FALSE;
    json_auto_t *request = request_of(sample, sample->iteration);
    g_autofree char *hash = json_sha256(request);
    g_autofree char *store = g_build_filename(plan->results, ".replies", NULL);
    g_autofree char *copy = g_strconcat(sample->stem, ".gen.json", NULL);
    return !store_has(store, hash, copy);
}
