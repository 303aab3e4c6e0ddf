#include "scene.h"

#include "../lib/chain.h"
#include "../lib/foundry-build.h"
#include "base/files.h"

#define BASE "solassay/Scene.sol"

static gboolean tells_a_story(const json_t *artifact)
{
    return *artifact_part(artifact, "contract", "bytecode") &&
           strstr(artifact_part(artifact, "contract", "abi"), "\"stranger_\"");
}

void scene_open(Scene *scene, const Suite *suite)
{
    *scene = (Scene){ .suite = suite, .pinned = *suite };
    scene->pinned.compiler = (Compiler){
        .version = compiler_version(&(Compiler){ 0 }, OR_EXIT),
        /* A story is one long function, but the optimizer would treble the time to compile it. */
        .settings = json_pack("{ss}", "evmVersion", "cancun"),
    };
}

gboolean scene_compile(Scene *scene, const Suite *suite, GError **rejection)
{
    scene_open(scene, suite);
    json_auto_t *base = own_source("scene/Scene.sol", OR_EXIT);
    task_project_lay(suite->project, BASE, json_string_value(base));
    g_auto(Closure) closure = closure_of(suite, suite->entry, OR_EXIT);
    if (json_object_get(closure.texts, suite->project->place))
        return refuse(rejection, "does not load: it imports the reply; declare an interface");
    g_autoptr(GError) cause = NULL;
    if (!(scene->artifacts = artifacts_of(&scene->pinned, &closure, &cause, OR_EXIT)))
        return refuse(rejection, "does not load: %s", cause->message);
    FOR_EACH_ITEM (artifact, scene->artifacts) {
        if (!tells_a_story(artifact)) continue;
        if (scene->name) return refuse(rejection, "has more than one contract that is a Scene");
        scene->name = g_strconcat(artifact_part(artifact, "id", "source"), ":",
                                  artifact_part(artifact, "id", "name"), NULL);
    }
    return scene->name || refuse(rejection, "has no contract that is a Scene");
}

void scene_clear(Scene *scene)
{
    g_free(scene->pinned.compiler.version);
    json_decref((json_t *)scene->pinned.compiler.settings);
    json_decref(scene->artifacts);
    g_free(scene->name);
}

static void add_own_sources(json_t *texts, const char *const *files)
{
    for (; *files; files++) {
        g_autofree char *name = g_strconcat("solassay/", *files, NULL);
        json_object_set_new(texts, name, own_source(*files, OR_EXIT));
    }
}

json_t *scene_machinery(const Scene *scene, const char *const *players)
{
    g_auto(Closure) closure = { json_object(), NULL };
    add_own_sources(closure.texts,
                    (const char *[]){ "Trap.sol", "scene/Scene.sol", "scene/Props.sol",
                                      "scene/Stage.sol", "scene/Arguments.sol", NULL });
    add_own_sources(closure.texts, players);
    Suite suite = scene->pinned;
    json_auto_t *settings = json_pack("{ss s{sb si}}", "evmVersion", "cancun", "optimizer",
                                      "enabled", TRUE, "runs", 100000);
    suite.compiler.settings = settings;
    suite.limits = (Limits)DEFAULT_LIMITS;
    return artifacts_to_keep(&suite, &closure, OR_EXIT);
}

/* Every patch meets the task's own attacks again. Others come once, and would fill the cache. */
static gboolean is_of_a_flaw(const Scene *scene, const char *source)
{
    g_autofree char *flaws = g_build_filename(scene->suite->folder, "flaws", NULL);
    g_autoptr(GPtrArray) folders = list_folder(flaws, "", OR_EXIT);
    FOR_EACH (const char, folder, folders) {
        g_autofree char *path = g_build_filename(folder, "Attack.sol", NULL);
        if (file_holds(path, source)) return TRUE;
    }
    return FALSE;
}

json_t *scene_compile_attack(const Scene *scene, const char *source, GError **rejection)
{
    g_auto(Closure) closure = { json_pack("{ss so}", ATTACK_SOURCE, source, BASE,
                                          own_source("scene/Scene.sol", OR_EXIT)),
                                NULL };
    return (is_of_a_flaw(scene, source) ? artifacts_of : artifacts_afresh)(&scene->pinned, &closure,
                                                                           rejection, OR_EXIT);
}
