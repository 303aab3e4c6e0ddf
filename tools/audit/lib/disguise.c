#include "disguise.h"

#include "base/pattern.h"
#include "solidity/members.h"
#include "solidity/solidity.h"

GRand *random_for(gint64 seed, const char *name)
{
    const guint32 key[] = { (guint32)seed, (guint32)((guint64)seed >> 32), g_str_hash(name) };
    return g_rand_new_with_seed_array(key, G_N_ELEMENTS(key));
}

static void append_shuffled(GString *out, const char *source, const Member *contract, gsize *done,
                            GRand *random)
{
    g_autoptr(GPtrArray) unplaced = g_ptr_array_new();
    for (guint i = 0; i < contract->members->len; i++)
        if (((Member *)contract->members->pdata[i])->kind == MEMBER_CODE)
            g_ptr_array_add(unplaced, contract->members->pdata[i]);
    for (guint i = 0; i < contract->members->len; i++) {
        const Member *place = contract->members->pdata[i];
        if (place->kind != MEMBER_CODE) continue;
        const Member *moved = g_ptr_array_remove_index(
            unplaced, (guint)g_rand_int_range(random, 0, (gint32)unplaced->len));
        g_string_append_len(out, source + *done, (gssize)(place->start - *done));
        g_string_append_len(out, source + moved->start, (gssize)(moved->end - moved->start));
        *done = place->end;
    }
}

char *shuffled(const char *source, GRand *random)
{
    GString *out = g_string_new(NULL);
    g_autoptr(GPtrArray) items = members_of(source);
    gsize done = 0;
    for (guint i = 0; random && i < items->len; i++)
        if (((Member *)items->pdata[i])->members)
            append_shuffled(out, source, items->pdata[i], &done, random);
    return g_string_free(g_string_append(out, source + done), FALSE);
}

/* The licence stays. */
static char *without_comments(const char *source)
{
    GString *out = g_string_new(NULL);
    for (gsize at = 0, next = 0; source[at]; at = next) {
        next = MAX(solidity_skip_quoted(source, at), at + 1);
        gboolean drop =
            source[at] == '/' && next > at + 1 && !g_str_has_prefix(source + at, "// SPDX");
        g_string_append_len(out, drop ? " " : source + at, drop ? 1 : (gssize)(next - at));
        if (drop && source[next - 1] == '\n') g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

/* A gap would show where something was taken out. */
static char *tidied(const char *source)
{
    static Pattern gaps = { .source = "(?:\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+')(*"
                                      "SKIP)(*FAIL)|(?m)^[ \\t]*+\\n|[ \\t]++$|(?<=\\S )[ \\t]++" };
    static Pattern block_end = { .source = "(?m)^( {0,4}\\}\\n)(?!\\}|\\z)" };
    g_autofree char *dense = pattern_replace(&gaps, source, "");
    return pattern_replace(&block_end, dense, "$1\n");
}

static Sample *sample_to_show(const Task *task, const char *source, GRand *random, GError **error)
{
    g_autofree char *moved = shuffled(source, random), *shown = tidied(moved);
    return sample_of_source(task, shown, error);
}

Sample *disguised(const Task *task, const char *source, gint64 seed, GError **error)
{
    g_autoptr(GRand) random = random_for(seed, task->name);
    g_autofree char *bare = without_comments(source),
                    *option =
                        g_strdup_printf("--rewrite=%d", g_rand_int_range(random, 0, G_MAXINT32));
    g_autoptr(Sample) plain = sample_to_show(task, bare, random, error);
    if (plain && !sample_compiled(plain))
        return refuse_null(error, "%s: does not compile: %.300s", task->name,
                           get_string(plain->compilation, "stderr"));
    g_autofree char *rewritten =
        plain ? sample_output(plain, error, "sol-mutate", option, NULL) : NULL;
    g_autoptr(Sample) sample = rewritten ? sample_to_show(task, rewritten, NULL, error) : NULL;
    /* Another order of operands can make the stack too deep. */
    return !sample                   ? NULL
           : sample_compiled(sample) ? g_steal_pointer(&sample)
                                     : g_steal_pointer(&plain);
}

static int compare_texts(gconstpointer left, gconstpointer right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

json_t *abi_summary(const char *source)
{
    static Pattern open = { .source = "\\G[^{;]*?\\b(?:public|external)\\b" };
    g_autoptr(GPtrArray) items = members_of(source);
    g_autoptr(GPtrArray) signatures = g_ptr_array_new();
    for (guint i = 0; i < items->len; i++) {
        const GPtrArray *members = ((Member *)items->pdata[i])->members;
        for (guint j = 0; members && j < members->len; j++) {
            const Member *member = members->pdata[j];
            if (member->kind != MEMBER_OTHER &&
                pattern_find(&open, source, member->end, member->start, NULL))
                g_ptr_array_add(signatures, member->key);
        }
    }
    g_ptr_array_sort(signatures, compare_texts);
    json_t *abi = json_array();
    for (guint i = 0; i < signatures->len; i++)
        json_array_append_new(abi, json_string(signatures->pdata[i]));
    return abi;
}
