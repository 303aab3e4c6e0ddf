#include "receipts.h"

#include "base/files.h"
#include "keys.h"
#include "models/store.h"

#include <sys/stat.h>
#include <unistd.h>

enum { SUFFIX, KEY, HASH, STATUS, FIELDS };

char *receipt_path(const char *results, const char *stem)
{
    return g_strconcat(results, "/.run/receipts/", stem, ".receipt", NULL);
}

/* No program can set a file's time of change, so whatever touches the file shows here. */
static char *status_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return NULL;
    return g_strdup_printf("%lx.%lx.%lx.%lx", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                           status.st_ctim.tv_nsec);
}

void receipt_write(const char *results, const char *stem, char *const *files)
{
    g_autoptr(GString) receipt = g_string_new(NULL);
    for (; *files; files++) {
        g_auto(GStrv) file = g_strsplit(*files, "=", 2);
        if (g_strv_length(file) != 2) fail_usage("%s: expected SUFFIX=KEY", *files);
        g_autofree char *path = g_strconcat(results, *stem ? "/" : "", stem, file[0], NULL);
        g_autofree char *status = status_of(path), *hash = hash_of_file(path);
        if (status && hash)
            g_string_append_printf(receipt, "%s %s %s %s\n", file[0], file[1], hash, status);
    }
    g_autofree char *path = receipt_path(results, stem);
    write_text(path, receipt->str, OR_EXIT);
}

GStrv receipt_files(const Plan *plan, Group *group)
{
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    for (guint i = 0; i < group->list->rules->len; i++) {
        g_autofree char *file =
            g_strconcat(rule_at(group->list, i)->suffix, "=", keys_of(plan, group)[i], NULL);
        g_strv_builder_add(files, file);
    }
    return g_strv_builder_end(files);
}

/* The hash of the file, if it is the one that the receipt tells of. */
static const char *vouched_hash(const char *path, char *const *fields, const char *suffix,
                                const char *key, gboolean *touched)
{
    for (; fields[SUFFIX] && fields[KEY] && fields[HASH] && fields[STATUS]; fields += FIELDS) {
        if (!g_str_equal(fields[SUFFIX], suffix) || !g_str_equal(fields[KEY], key)) continue;
        g_autofree char *status = status_of(path);
        if (!status || g_str_equal(status, fields[STATUS])) return status ? fields[HASH] : NULL;
        g_autofree char *hash = hash_of_file(path);
        *touched = TRUE;
        if (g_strcmp0(hash, fields[HASH]) == 0) return fields[HASH];
        warning("%s: damaged or edited, so it has to be made again", path);
    }
    return NULL;
}

static gboolean inputs_are_fresh(const Stem *stem, const Rule *rule)
{
    for (guint i = 0; i < rule->inputs->len; i++)
        if (!stem->fresh[g_array_index(rule->inputs, int, i)]) return FALSE;
    return TRUE;
}

void stem_inspect(const Plan *plan, Stem *stem)
{
    const List *list = stem->group->list;
    g_autofree char *receipt = receipt_path(plan->orders->results, stem->name), *text = NULL;
    gboolean anew = make_has_flag('B') && !stem->fresh, touched = FALSE;
    if (anew || !g_file_get_contents(receipt, &text, NULL, NULL)) text = g_strdup("");
    g_auto(GStrv) fields = g_strsplit_set(text, " \n", -1);
    g_autofree char *start = plan_path(plan, "%s", stem->name);
    char *const *keys = keys_of(plan, stem->group);
    const char *hash = NULL;
    stem->fresh = g_renew(gboolean, stem->fresh, list->rules->len);
    for (guint i = 0; i < list->rules->len; i++) {
        const Rule *rule = rule_at(list, i);
        g_autofree char *path = g_strconcat(start, rule->suffix, NULL);
        hash = inputs_are_fresh(stem, rule)
                   ? vouched_hash(path, fields, rule->suffix, keys[i], &touched)
                   : NULL;
        stem->fresh[i] = hash != NULL;
    }
    g_free(stem->hash);
    stem->hash = g_strdup(hash);

    /* So that a copied folder is hashed only once. */
    if (!touched || plan->orders->dry || stem->goals || !stem_is_done(stem)) return;
    g_auto(GStrv) files = receipt_files(plan, stem->group);
    receipt_write(plan->orders->results, stem->name, files);
}

gboolean stem_needs(const Stem *stem, guint rule)
{
    return !stem->fresh[rule] && (!stem->goals || stem->goals[rule]);
}

gboolean stem_is_done(const Stem *stem)
{
    for (guint i = 0; i < stem->group->list->rules->len; i++)
        if (stem_needs(stem, i)) return FALSE;
    return TRUE;
}

void stem_discard_stale(const Plan *plan, const Stem *stem)
{
    const List *list = stem->group->list;
    g_autofree char *store = plan_path(plan, ".replies");
    for (guint i = 0; i < list->rules->len; i++) {
        const Rule *rule = rule_at(list, i);
        if (stem->fresh[i]) continue;
        g_autofree char *path = plan_path(plan, "%s%s", stem->name, rule->suffix);
        if (g_str_equal(rule->stage->suffix, STAGES[STAGE_GENERATION].suffix))
            store_salvage(store, path, OR_EXIT);
        if (unlink(path) != 0 && file_exists(path)) refuse_errno(OR_EXIT, path);
    }
}
