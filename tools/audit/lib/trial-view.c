/* What an agent is told in the prove and write modes. */
#include "base/files.h"
#include "base/home.h"
#include "base/text.h"
#include "disguise.h"
#include "solidity/solidity.h"
#include "tasks/prompt.h"
#include "trial.h"

static char *read_own(const char *name, GError **error)
{
    g_autofree char *path = home_path(name);
    return text_read(path, NULL, error);
}

/* The scene and the helpers that it imports. Those of the context are in the prompt. */
static void append_scene(GString *out, const Task *task, const char *name, json_t *shown)
{
    if (!*task_file(task, name) || json_object_get(shown, name)) return;
    json_object_set(shown, name, json_true());
    g_autofree char *text = without_canary(task_file(task, name));
    g_string_append_printf(out, "%s// ==== %s\n%s", out->len ? "\n" : "", name, text);
    g_autoptr(GArray) imports = solidity_imports(text);
    for (guint i = 0; i < imports->len; i++) {
        g_autofree char *file = g_path_get_basename(g_array_index(imports, Import, i).path),
                        *helper = g_strconcat("helpers/", file, NULL);
        append_scene(out, task, helper, shown);
    }
}

json_t *trial_view(const Trial *trial, GError **error)
{
    const Task *task = trial->pick.coded->task;
    g_autofree char *rules =
        read_own(trial->flawed ? "tools/audit/prove.md" : "tools/audit/write.md", error);
    g_autofree char *base =
        rules ? read_own("hardhat_test_env/workers/scene/Scene.sol", error) : NULL;
    if (!base) return NULL;
    const char *source = trial->flawed ? trial->flawed->source : "";
    json_t *view =
        json_pack("{ss ss ss++ ss ss so}", "mode", MODE_NAMES[trial->pick.mode], "task_id",
                  task->name, "task_description", rules, "\n", task->prompt, "contract_name",
                  trial->contract, "source_code", source, "abi_summary", abi_summary(source));
    if (!trial->flawed) return view;
    g_autoptr(GString) scene = g_string_new(NULL);
    json_auto_t *shown = json_object();
    append_scene(scene, task, "scene.sol", shown);
    json_object_update_new(view, json_pack("{ss ss}", "scene", scene->str, "scene_library", base));
    return view;
}

static json_t *submission(const char *type, const char *source)
{
    g_autofree char *text = without_canary(source);
    return json_pack("{ss s{ss}}", "action_type", type, "params", "source", text);
}

json_t *trial_reference(const Trial *trial)
{
    const CodeFlaw *flaw = trial->pick.flaw;
    json_t *actions =
        flaw ? json_pack("[oo]", submission("submit_exploit", flaw->attack),
                         submission("submit_patch", flaw->base))
             : json_pack("[o]", submission("submit_contract",
                                           task_file(trial->pick.coded->task, "reference.sol")));
    json_array_append_new(actions, json_pack("{ss s{}}", "action_type", "finalize", "params"));
    return actions;
}
