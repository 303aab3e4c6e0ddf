#include "guarded.h"

#include "chain.h"
#include "foundry-settings.h"
#include "guard.h"
#include "solidity/pragma.h"

gboolean guarded_open(Guarded *reply, const Suite *suite, GError **failure, GError **error)
{
    const char *place = suite->project->place;
    reply->suite = suite;
    if (solc_version_number(suite->compiler.version) < solc_version_number(GUARD_OLDEST_SOLC))
        return refuse(failure, "Foundry tests need solc " GUARD_OLDEST_SOLC " or later.");
    g_auto(Closure) closure = closure_of(suite, place, error);
    if (!closure.texts || !(reply->output = output_for_reply(suite, &closure, failure, error)))
        return FALSE;
    reply->units = slice_parse(slice_member(slice_of(reply->output), "sources"));
    if (!(reply->ast = json_object_get(json_object_get(reply->units, place), "ast")))
        return refuse(failure, "The reply is nested too deeply to be checked for cheatcodes.");
    g_autoptr(Reach) reach = reach_new(reply->units, place);
    json_auto_t *selectors = guard_selectors(reach);
    json_auto_t *cheatcodes = chain_cheatcodes_among(suite, selectors, error);
    json_auto_t *settings =
        cheatcodes ? settings_for_edr(suite->project->project->config->profile, error) : NULL;
    if (!settings) return FALSE;
    reply->texts = guard_rewrite(reach, closure.texts, cheatcodes, suite->compiler.version,
                                 get_string(json_object_get(settings, "sender"), "bytes"));
    return TRUE;
}

void guarded_clear(Guarded *reply)
{
    g_free(reply->output);
    json_decref(reply->units);
    json_decref(reply->texts);
}

/* A guard takes a slot of the stack, which the reply may not have to spare. */
json_t *guarded_compile(const Guarded *reply, const char *entry, GError **failure, GError **error)
{
    Suite suite = *reply->suite;
    g_auto(Closure) closure = closure_of(&suite, entry, error);
    if (!closure.texts) return NULL;
    gboolean with_reply = json_object_get(closure.texts, suite.project->place) != NULL;
    if (with_reply) json_object_update_existing(closure.texts, reply->texts);
    if (!closure_prepare(&suite, &closure, error)) return NULL;
    g_autoptr(GError) cause = NULL;
    json_t *artifacts = artifacts_of(&suite, &closure, &cause, error);
    if (cause && with_reply && json_object_size(reply->texts) &&
        strstr(cause->message, "too deep")) {
        json_auto_t *settings = json_pack("{s{sb} sb}", "optimizer", "enabled", 1, "viaIR", 1);
        json_object_update_missing(settings, (json_t *)suite.compiler.settings);
        suite.compiler.settings = settings;
        g_autoptr(GError) again = NULL;
        artifacts = artifacts_of(&suite, &closure, &again, error);
        if (!again) return artifacts;
    }
    if (cause) refuse(failure, "The tests do not compile with the reply: %s", cause->message);
    return artifacts;
}

json_t *guarded_artifacts(const Guarded *reply, GError **failure, GError **error)
{
    return json_object_size(reply->texts)
               ? guarded_compile(reply, reply->suite->project->place, failure, error)
               : artifacts_in(slice_member(slice_of(reply->output), "contracts"),
                              reply->suite->compiler.version);
}
