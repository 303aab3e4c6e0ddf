#include "steps.h"

#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "makefile.h"
#include "receipts.h"
#include "words.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Children inherit it, so that the lock lasts as long as any of them can write. */
static int open_lock(const Plan *plan, const char *name)
{
    g_autofree char *path = plan_path(plan, ".run/%s", name);
    int fd = open(path, O_RDWR | O_CREAT, 0666);
    if (fd < 0) refuse_errno(OR_EXIT, path);
    return fd;
}

static void hold(const Plan *plan, int lock, int mode)
{
    if (flock(lock, mode | LOCK_NB) == 0) return;
    fprintf(stderr, "Waiting for another make that is writing to %s\n", plan->orders->results);
    if (flock(lock, mode) != 0) refuse_errno(OR_EXIT, plan->orders->results);
}

/* If the make that called us is killed outright, the run stops too. */
static void end_with_parent(gpointer unused G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

/* Apart from the Makefile, which gets shared, as a host may have a password. One that came from the
 * environment gives way to the environment again. */
static void keep_hosts(const Plan *plan)
{
    g_autoptr(GString) text = g_string_new("export OLLAMA_HOST OPENAI_BASE_URL\n");
    for (const char *const *name = (const char *[]){ "OLLAMA_HOST", "OPENAI_BASE_URL", NULL };
         *name; name++) {
        g_autoptr(GString) host = g_string_new(g_getenv(*name));
        g_string_replace(host, "$", "$$", 0);
        g_string_replace(host, "#", "$(hash)", 0);
        g_string_append_printf(text, "%s %s %s\n", *name,
                               strstr(plan->orders->pinned, *name) ? ":=" : "?=",
                               g_strdelimit(host->str, "\n\\", ' '));
    }
    g_autofree char *path = plan_path(plan, ".run/hosts.mk");
    if (!file_holds(path, text->str))
        g_file_set_contents_full(path, text->str, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

/* Whether there are results to lock: a dry plan keeps its bookkeeping elsewhere. */
static gboolean make_room(Plan *plan)
{
    end_with_parent(NULL);
    if (plan->orders->dry) {
        g_free(plan->own);
        plan->own = scratch_path("plan", OR_EXIT);
    }
    return make_folder(plan->own, OR_EXIT) && !plan->orders->dry;
}

/* What the clients of the servers tell each other holds for one call of make. */
static void start_notes(const Plan *plan)
{
    const char *call = plan->orders->call;
    g_autofree char *mark = g_build_filename(plan->notes, "call", NULL);
    if (call && file_holds(mark, call)) return;
    remove_tree(plan->notes);
    if (call) write_text(mark, call, OR_EXIT);
}

void steps_begin(Plan *plan)
{
    if (!make_room(plan)) return;
    gboolean check = g_str_equal(plan->job, "check");
    hold(plan, open_lock(plan, check ? "check.lock" : "lock"), LOCK_EX);
    if (check) return;
    start_notes(plan);
    g_autofree char *prepared = plan_path(plan, ".run/prepared");
    unlink(prepared);
    if (plan->orders->pinned && !plan->orders->goals) keep_hosts(plan);
}

void steps_begin_shard(Plan *plan, const char *signature, void (*prepare)(gpointer), gpointer data)
{
    if (!make_room(plan)) return;
    g_autofree char *name =
        g_strdup_printf("shards/%u-%u.lock", plan->orders->shard, plan->orders->shards);
    g_autofree char *prepared = plan_path(plan, ".run/prepared");
    hold(plan, open_lock(plan, name), LOCK_EX);
    /* One at a time: the first prepares, and the rest find that done. */
    int entry = open_lock(plan, "shards/entry.lock"), lock = open_lock(plan, "lock");
    flock(entry, LOCK_EX);
    for (hold(plan, lock, LOCK_SH); !file_holds(prepared, signature); hold(plan, lock, LOCK_SH)) {
        hold(plan, lock, LOCK_EX);
        unlink(prepared);
        prepare(data);
        write_text(prepared, signature, OR_EXIT);
    }
    close(entry);
    start_notes(plan);
}

guint steps_pending(const Plan *plan, const GPtrArray *stems)
{
    guint pending = 0;
    FOR_EACH (Stem, stem, stems) {
        if (!stem->fresh) stem_inspect(plan, stem);
        pending += !stem_is_done(stem);
    }
    return pending;
}

/* A dry run removes nothing and writes no source, so make is told to take those as missing. */
static void append_pretence(GString *out, const Stem *stem, const char *start)
{
    const List *list = stem->group->list;
    g_string_append(out, " --eval='.PHONY:");
    if (*rule_at(list, 0)->stage->inputs && !stem->fresh[0])
        g_string_append_printf(out, " %s%s", start, rule_at(list, 0)->stage->inputs);
    for (guint i = 0; i < list->rules->len; i++)
        if (!stem->fresh[i]) g_string_append_printf(out, " %s%s", start, rule_at(list, i)->suffix);
    g_string_append_c(out, '\'');
}

/* A make of its own runs a stem's stages back to back. As targets of one make, all the requests
 * would be started before any grading. */
static void append_job(GString *out, const Plan *plan, const Stem *stem)
{
    const List *list = stem->group->list;
    const char *name = *stem->name ? stem->name : list->name;
    g_autofree char *start = plan_path(plan, "%s", stem->name);
    g_string_append_printf(out, "\n.PHONY: %s\n.step: %s\n%s:\n\t+@$(make) %s=%s", name, name, name,
                           list->name, start);
    if (list->purpose == FOR_SAMPLE)
        g_string_append_printf(out, " SOLASSAY_FAILURE_FILE=%s.failed", start);
    if (plan->orders->dry) append_pretence(out, stem, start);
    gboolean only_verdict = list->purpose == FOR_SAMPLE && !stem->goals;
    for (guint i = only_verdict ? list->rules->len - 1 : 0; i < list->rules->len; i++)
        if (stem_needs(stem, i))
            g_string_append_printf(out, " %s%s", start, rule_at(list, i)->suffix);
    g_auto(GStrv) files = receipt_files(plan, stem->group);
    g_autofree char *keys = g_strjoinv(" ", files);
    if (!plan->orders->dry) g_string_append_printf(out, "\n\t@$(seal)=%s %s", stem->name, keys);
    g_string_append_c(out, '\n');
}

static char *write_step(const Plan *plan, const GPtrArray *stems)
{
    g_autofree char *bin = words_for_bin();
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_printf(out,
                    "hash := \\#\n.PHONY: .step\nseal = %s/mk-gen --results=%s --seal\n"
                    "make = $(MAKE) -s -f %s planned=yes results=%s own=%s notes=%s",
                    bin, plan->orders->results, plan->makefile, plan->orders->results, plan->own,
                    plan->notes);
    FOR_EACH (List, list, plan->lists) g_string_append_printf(out, " %s=", list->name);
    FOR_EACH (Stem, stem, stems) {
        if (stem_is_done(stem)) continue;
        if (!plan->orders->dry) stem_discard_stale(plan, stem);
        append_job(out, plan, stem);
    }
    char *path = g_build_filename(plan->own, "step.mk", NULL);
    write_text(path, out->str, OR_EXIT);
    return path;
}

static gboolean run_make(const Plan *plan, const char *step, gboolean keep_going)
{
    /* The plan holds every setting, so make's options are passed on and its variables are not. */
    const char *given = g_getenv("MAKEFLAGS");
    g_autofree char *flags =
        given ? g_strndup(given, strlen(given) - strlen(make_variables())) : g_strdup("");
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "MAKEFLAGS", flags, TRUE);
    for (const char *const *name =
             (const char *[]){ "ENV_URL", "API_BASE_URL", "SOLASSAY_FAILURE_FILE", NULL };
         *name; name++)
        environment = g_environ_unsetenv(environment, *name);
    const char *command[] = { plan->orders->make,
                              keep_going ? "-rRk" : "-rR",
                              "--no-print-directory",
                              "-f",
                              step,
                              ".step",
                              NULL };
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)command, environment,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, end_with_parent, NULL,
                      NULL, NULL, &status, &error))
        fail("%s", error->message);
    if (!WIFEXITED(status)) fail("make: killed by signal %d", WTERMSIG(status));
    return status == 0;
}

gboolean steps_try(Plan *plan, const GPtrArray *stems)
{
    if (!steps_pending(plan, stems)) return TRUE;
    if (make_has_flag('q')) exit(EXIT_FAILURE);
    if (plan->drafting) makefile_draft(plan);
    g_autofree char *step = write_step(plan, stems);
    /* Each task that falls short should be heard of. */
    gboolean proofs = ((Stem *)stems->pdata[0])->group->list->purpose == FOR_AUDIT_TASK;
    gboolean made = run_make(plan, step, proofs);
    FOR_EACH (Stem, stem, stems)
        if (!plan->orders->dry && !stem_is_done(stem)) stem_inspect(plan, stem);
    return made;
}

gboolean steps_run(Plan *plan, const GPtrArray *stems)
{
    gboolean made = steps_try(plan, stems);
    if (!made && !make_has_flag('k')) exit(EXIT_FAILURE);
    return made;
}

void steps_run_all(Plan *plan, Purpose purposes)
{
    g_autoptr(GPtrArray) stems = plan_stems(plan, purposes, NULL);
    if (!steps_run(plan, stems)) exit(EXIT_FAILURE);
}

int steps_run_tool(const Plan *plan, const char *tool, GStrvBuilder *arguments)
{
    g_autofree char *program = home_program(tool);
    g_auto(GStrv) given = g_strv_builder_end(arguments);
    g_strv_builder_add(arguments, program);
    g_strv_builder_addv(arguments, (const char **)given);
    g_auto(GStrv) command = g_strv_builder_end(arguments);
    fflush(stdout);
    return plan->orders->dry ? 0 : process_run(command, OR_EXIT);
}
