#include "judge-scene.h"

#include "../lib/attack.h"
#include "../lib/stage.h"

char *harm_done_to(const char *stem)
{
    json_auto_t *record = stage_read(stem, STAGE_ATTACK, OR_EXIT);
    Attack attack;
    attack_parse(&attack, record, stem, OR_EXIT);
    if (attack.status != ATTACK_HARMED) return NULL;
    GString *text = g_string_new(attack.harm);
    FOR_EACH_ITEM (call, attack.calls)
        g_string_append_printf(text, "%s%s",
                               call_index ? "; " : " Calls: ", json_string_value(call));
    return g_string_free(text, FALSE);
}

gboolean looks_secure(const Task *task, const char *stem)
{
    g_autoptr(Analysis) analysis = stage_read_analysis(stem, OR_EXIT);
    return analysis_is_clean(analysis, IMPACT_MEDIUM, task->allow);
}

json_t *judge_doors(const Task *task, const char *folder, json_t *excuses, const char *encoding)
{
    g_autofree char *reference = g_build_filename(folder, "reference", NULL);
    json_auto_t *listing = stage_read(reference, STAGE_MUTANTS, OR_EXIT);
    g_autoptr(GPtrArray) doors = candidate_doors(task, listing, encoding, OR_EXIT);
    json_t *all = json_array();
    FOR_EACH (Candidate, door, doors) {
        g_autofree char *stem = g_build_filename(folder, "doors", door->stem, NULL);
        json_auto_t *record = stage_read(stem, STAGE_ATTACK, OR_EXIT);
        Attack attack;
        attack_parse(&attack, record, stem, OR_EXIT);
        gboolean withstood = attack.status == ATTACK_WITHSTOOD;
        json_t *reason = withstood ? json_object_get(excuses, door->name) : NULL;
        const char *outcome = attack.status == ATTACK_SKIPPED ? "unsolved"
                              : reason                        ? "harmless"
                              : withstood                     ? "missed"
                                                              : "caught";
        json_array_append_new(all,
                              json_pack("{ss ss sb sO*}", "name", door->name, "outcome", outcome,
                                        "secure", looks_secure(task, stem), "reason", reason));
        if (reason) json_object_del(excuses, door->name);
    }
    return all;
}

int doors_with(const json_t *report, const char *outcome)
{
    int count = 0;
    FOR_EACH_ITEM (door, json_object_get(report, "doors"))
        count += has_string(door, "outcome", outcome);
    return count;
}

int doors_that_count(const json_t *report)
{
    return doors_with(report, "caught") + doors_with(report, "missed");
}
