/* Any actions leave an episode that can be shown, with a score from 0 to 1. The input is an
 * episode as audit-grade reads it. */
#include "../../tools/audit/lib/match.h"
#include "../../tools/audit/lib/views.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    json_auto_t *played = json_parse_untrusted(bytes, length);
    json_int_t seed = get_integer(played, "seed");
    AuditChoice choice = { .task = (char *)get_string(played, "task_id"),
                           .seed = seed > 0 ? seed : NO_SEED };
    Pick pick;
    if (!choice_pick(&choice, &pick, NULL)) return 0;

    g_autoptr(Episode) episode = episode_new(&pick, USUAL_PROSE_CREDIT, OR_EXIT);
    FOR_EACH_ITEM (action, json_object_get(played, "actions")) {
        /* Code would be compiled and run; splicing.c has the part of that which is ours. */
        g_autofree char *patch = g_strdup(get_string(json_object_get(action, "params"), "patch"));
        if (patch_is_code(g_strstrip(patch))) continue;
        json_auto_t *info = episode_step(episode, action, NULL);
        g_assert(info);
    }
    json_auto_t *observation = episode_observation(episode);
    json_auto_t *record = episode_record(episode);
    g_assert(observation && record && episode->steps <= MAX_STEPS);
    g_assert(episode_score(episode) >= 0 && episode_score(episode) <= 1);
    return 0;
}
