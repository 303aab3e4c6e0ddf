#include "variant.h"

#include "disguise.h"
#include "solidity/members.h"
#include "solidity/splice.h"

#define RULES                                                                                      \
    "\n\nAudit this contract. Report each flaw once, with its kind as the name and the function "  \
    "that holds it as the "                                                                        \
    "location, then suggest a patch: whole replacement functions, or the whole source. Wrong "     \
    "reports and hints cost. "                                                                     \
    "Severity: critical, anyone can take others' funds or control; high, a loss or lock-up that "  \
    "needs a role, a victim's "                                                                    \
    "action or special conditions; medium, a bounded loss, unfairness or a blocked function; "     \
    "low, anything less."

/* Under a half, so that reporting every flaw of a remembered task loses more than it gains. */
enum { PERCENT_PRESENT = 40 };

char *source_with(const AuditTask *task, guint32 present, GError **error)
{
    char *source = g_strdup(task->source);
    for (int i = 0; i < task->flaw_count; i++) {
        if (present >> i & 1) continue;
        g_autofree char *before = source;
        source = splice_patch(before, task->contract, task->flaws[i].fix);
        if (!source)
            return refuse_null(error, "%s/fix.sol: holds no whole function or modifier",
                               task->flaws[i].folder);
    }
    return source;
}

static guint32 draw_flaws(int count, GRand *random)
{
    guint32 present = 0;
    while (!present)
        for (int i = 0; i < count; i++)
            present |= (guint32)(!random || g_rand_int_range(random, 0, 100) < PERCENT_PRESENT)
                       << i;
    return present;
}

Variant *variant_new(const AuditTask *task, gint64 seed, GError **error)
{
    g_autoptr(GRand) random = seed == NO_SEED ? NULL : random_for(seed, task->id);
    guint32 present = draw_flaws(task->flaw_count, random);
    g_autofree char *mended = source_with(task, present, error);
    if (!mended) return NULL;
    g_autofree char *source = shuffled(mended, random);
    Variant *variant = g_new(Variant, 1);
    *variant = (Variant){ .task = task, .seed = seed, .present = present };
    variant->renaming = renaming_new(source, random, json_object_get(task->facts, "namedLast"));
    variant->source = rename_code(&variant->renaming, source);
    variant->contract = rename_code(&variant->renaming, task->contract);
    variant->items = members_of(variant->source);
    return variant;
}

void variant_free(Variant *variant)
{
    renaming_clear(&variant->renaming);
    g_ptr_array_unref(variant->items);
    g_free(variant->source);
    g_free(variant->contract);
    g_free(variant);
}

json_t *variant_view(const Variant *variant)
{
    g_autofree char *description = rename_prose(&variant->renaming, variant->task->description);
    return json_pack("{ss ss+ ss ss so}", "task_id", variant->task->id, "task_description",
                     description, RULES, "contract_name", variant->contract, "source_code",
                     variant->source, "abi_summary", abi_summary(variant->source));
}

static const char *first_of(const Flaw *flaw, const char *key)
{
    return json_string_value(json_array_get(json_object_get(flaw->facts, key), 0));
}

json_t *variant_audit(const Variant *variant, guint32 flaws)
{
    json_t *actions = json_array();
    for (int i = 0; i < variant->task->flaw_count; i++) {
        const Flaw *flaw = &variant->task->flaws[i];
        if (!(flaws >> i & 1)) continue;
        const char *name = get_string(flaw->facts, "name");
        g_autofree char *location = rename_code(&variant->renaming, first_of(flaw, "locations"));
        g_autofree char *description =
            rename_prose(&variant->renaming, get_string(flaw->facts, "description"));
        g_autofree char *patch = rename_code(&variant->renaming, flaw->fix);
        json_array_append_new(actions, json_pack("{ss s{ss ss ss ss}}", "action_type",
                                                 "report_vulnerability", "params", "name", name,
                                                 "severity", first_of(flaw, "severity"), "location",
                                                 location, "description", description));
        json_array_append_new(actions, json_pack("{ss s{ss ss}}", "action_type", "suggest_patch",
                                                 "params", "vuln_id", name, "patch", patch));
    }
    json_array_append_new(actions, json_pack("{ss s{}}", "action_type", "finalize", "params"));
    return actions;
}
