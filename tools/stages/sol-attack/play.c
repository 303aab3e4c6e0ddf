#include "play.h"

#include "../lib/chain.h"
#include "../lib/foundry-build.h"
#include "../lib/foundry-settings.h"
#include "../lib/guarded.h"
#include "base/text.h"
#include "surface.h"

/* A contract with more functions is searched for longer, so that they cannot hide a door.
 * Each cast of the dice is six moves. */
enum { STORIES = 36, CASTS = 8, FUNCTIONS_FOR_STORIES = 10, MOST_STORIES = 400, NO_TRACES = 0 };

typedef struct {
    const Scene *scene;
    json_t *artifacts; /* all that EDR gets */
    json_t *given;     /* what Stage.sol reads */
    json_t *trap;      /* the artifacts of Trap.sol, if the reply is guarded */
} Play;

static void play_clear(Play *play)
{
    json_decref(play->artifacts);
    json_decref(play->given);
    json_decref(play->trap);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Play, play_clear)

static Play play_of(const Scene *scene, const json_t *reply, int seed)
{
    json_auto_t *all = scene_machinery(
        scene, (const char *[]){ "scene/Search.sol", "scene/Script.sol", "scene/Duel.sol", NULL });
    json_array_extend(all, scene->artifacts);
    json_array_extend(all, (json_t *)reply);
    return (Play){ scene, artifacts_deployable(all),
                   json_pack("{ss ss si}", "scene", scene->name, "place",
                             scene->suite->project->place, "seed", seed),
                   NULL };
}

static json_t *batch_of(const Play *play, const char *contract, const char *test, int stories)
{
    json_auto_t *profile = json_pack("{ss sb s{sO} s{si si si sb sb}}", "gas_limit",
                                     "17592186044416", "disable_block_gas_limit", TRUE, "fuzz",
                                     "seed", json_object_get(play->given, "seed"), "invariant",
                                     "runs", stories, "depth", CASTS, "dictionary_weight", 0,
                                     "include_storage", FALSE, "include_push_bytes", FALSE);
    json_auto_t *settings = settings_for_edr(profile, OR_EXIT);
    json_object_set_new(settings, "testPattern", json_string(test));
    g_autofree char *source = g_strconcat("solassay/scene/", contract, ".sol", NULL);
    g_autofree char *given = json_text(play->given);
    json_t *batch =
        batch_given_text(artifact_find(play->artifacts, source, contract), settings, given);
    if (play->trap) batch_add_trap(batch, play->trap);
    return batch;
}

/* Takes batch. */
static Job *run(const Play *play, json_t *batch)
{
    json_auto_t *batches = json_pack("[o]", batch);
    return chain_submit(play->scene->suite, play->artifacts, batches, OR_EXIT);
}

static const json_t *result_of(const Job *job)
{
    return json_array_get(json_object_get(json_array_get(job->events, 0), "results"), 0);
}

static const char *note_of(const Job *job, const char *name)
{
    return get_string(json_object_get(json_array_get(job->events, 0), "notes"), name);
}

static json_t *withstood(void)
{
    return json_pack("{ss}", "status", "withstood");
}

static json_t *harmed(const char *harm)
{
    return json_pack("{ss ss s[]}", "status", "harmed", "harm", harm, "calls");
}

static json_t *calls_in(const Job *job)
{
    json_t *calls = json_array();
    g_auto(GStrv) lines = g_strsplit(note_of(job, "lines"), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *printable = text_printable(*line);
        if (**line) json_array_append_new(calls, json_string(printable));
    }
    return calls;
}

/* Of a job that narrated. A failure without a harm comes of our machinery. */
static json_t *verdict_of(const Play *play, const Job *job)
{
    gboolean unharmed = has_string(result_of(job), "status", "Success");
    if (!unharmed && !*note_of(job, "harm"))
        fail("%s: the scene could not be performed: %s", play->scene->suite->subject,
             get_string(result_of(job), "reason"));
    json_t *record = unharmed ? withstood() : harmed(note_of(job, "harm"));
    json_object_set_new(record, "calls", calls_in(job));
    return record;
}

static json_t *attack_after(const Job *job)
{
    json_auto_t *template = own_source("scene/Template.sol", OR_EXIT);
    g_autoptr(GString) source = g_string_new(json_string_value(template));
    g_string_replace(source, "\n        // CALLBACKS", note_of(job, "CALLBACKS"), 1);
    g_string_replace(source, "\n        // MOVES", note_of(job, "MOVES"), 1);
    return json_string(source->str);
}

/* NULL unless the reply kept the job from ending, or cheated in it. */
static json_t *forfeit_in(const Play *play, const Job *job)
{
    g_autofree char *stopped = g_strconcat("The search was stopped: ", job->stopped, NULL);
    const char *offence = chain_offence(play->scene->suite, play->artifacts, job->events,
                                        play->trap != NULL, OR_EXIT);
    return offence ? harmed(offence) : job->stopped ? harmed(stopped) : NULL;
}

static json_t *replay(Play *play, const json_t *calls, gboolean as_attack)
{
    json_t *moves = child_of(play->given, "moves", json_array);
    /* EDR lists one call more than it made. If that undoes the harm, it has dropped none. */
    FOR_EACH_ITEM (call, calls)
        if (call_index < CASTS) json_array_append(moves, json_object_get(call, "data"));
    g_autoptr(Job) job = run(play, batch_of(play, "Search", "^testReplay", 1));
    json_t *forfeit = forfeit_in(play, job);
    if (forfeit) return forfeit;
    json_t *record = verdict_of(play, job);
    if (as_attack) json_object_set_new(record, "attack", attack_after(job));
    return record;
}

json_t *play_search(const Scene *scene, int seed, gboolean as_attack)
{
    g_autoptr(GError) failure = NULL;
    g_auto(Guarded) reply = { 0 };
    json_auto_t *artifacts = guarded_open(&reply, scene->suite, &failure, OR_EXIT)
                                 ? guarded_artifacts(&reply, &failure, OR_EXIT)
                                 : NULL;
    if (!artifacts) return harmed(failure->message);
    json_t *surface = surface_of(scene, artifacts, reply.units);
    if (!surface) return harmed("The reply has no contract of the name that the scene deploys.");
    g_auto(Play) play = play_of(scene, artifacts, seed);
    json_object_update_new(play.given, surface);
    if (json_object_size(reply.texts)) play.trap = artifacts_of_trap(scene->suite, OR_EXIT);

    json_int_t functions = MAX(get_integer(play.given, "changing"), FUNCTIONS_FOR_STORIES);
    int stories = (int)MIN(STORIES * functions / FUNCTIONS_FOR_STORIES, MOST_STORIES);
    json_t *batch = batch_of(&play, "Search", "^invariant", stories);
    json_object_set_new(json_object_get(batch, "settings"), "includeTraces",
                        json_integer(NO_TRACES));
    g_autoptr(Job) job = run(&play, batch);
    json_t *forfeit = forfeit_in(&play, job);
    if (forfeit) return forfeit;
    if (has_string(result_of(job), "status", "Success")) return withstood();
    return replay(&play, json_object_get(result_of(job), "calls"), as_attack);
}

static json_t *rejected(const char *reason)
{
    return json_pack("{ss ss}", "status", "withstood", "rejected", reason);
}

/* Nothing is guarded here, or an attack could spring the trap and frame the reply. The traces of
 * one test show every caller of a cheatcode. */
json_t *play_attack(const Scene *scene, const char *source, int seed, gboolean masquerade)
{
    const Suite *suite = scene->suite;
    g_autoptr(GError) cause = NULL;
    json_auto_t *attack = scene_compile_attack(scene, source, &cause);
    if (!attack) return rejected(cause->message);
    if (!*artifact_part(artifact_find(attack, ATTACK_SOURCE, "Attack"), "contract", "bytecode"))
        return rejected("There is no contract named Attack.");
    Slice output = slice_member(slice_of(suite->compilation), "output");
    json_auto_t *reply = artifacts_in(slice_member(output, "contracts"), suite->compiler.version);
    g_auto(Play) play = play_of(scene, reply, seed);
    json_auto_t *others = json_copy(play.artifacts), *made = artifacts_deployable(attack);
    json_array_extend(play.artifacts, made);
    json_object_set_new(play.given, "attack", json_string(ATTACK_SOURCE ":Attack"));
    add_integer(play.given, "masquerade", masquerade);
    json_object_set_new(play.given, "errors", errors_of(others));

    g_autoptr(Job) job = run(&play, batch_of(&play, "Duel", "^testDuel", 1));
    if (job->stopped) return rejected(job->stopped);
    if (chain_offence(suite, others, job->events, FALSE, OR_EXIT))
        return rejected("A cheatcode was called, which only the scene may do.");
    return *note_of(job, "rejected") ? rejected(note_of(job, "rejected")) : verdict_of(&play, job);
}

Job *play_comparison(const Suite *suite, const json_t *given)
{
    g_auto(Scene) scene = { 0 };
    scene_open(&scene, suite);
    json_auto_t *all =
        scene_machinery(&scene, (const char *[]){ "scene/Worlds.sol", "scene/Outcomes.sol",
                                                  "scene/Compare.sol", NULL });
    g_auto(Play) play = { &scene, artifacts_deployable(all), json_copy((json_t *)given), NULL };
    json_t *batch = batch_of(&play, "Compare", "^testCompare", 1);
    json_object_set_new(json_object_get(batch, "settings"), "includeTraces",
                        json_integer(NO_TRACES));
    return run(&play, batch);
}
