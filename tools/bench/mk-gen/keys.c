#include "keys.h"

#include "base/files.h"
#include "base/home.h"
#include "base/pattern.h"
#include "graders/toolchain.h"

char *hash_of_file(const char *path)
{
    g_autofree char *bytes = NULL;
    gsize length = 0;
    return g_file_get_contents(path, &bytes, &length, NULL)
               ? g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)bytes, length)
               : NULL;
}

json_t *hash_of_tree(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *hash = hash_of_file(path);
        return json_string(hash ? hash : "");
    }
    json_t *hashes = json_object();
    g_autoptr(GPtrArray) entries = list_folder(path, "", OR_EXIT);
    FOR_EACH (char, entry, entries) {
        g_autofree char *name = g_filename_display_basename(entry);
        json_object_set_new(hashes, name, hash_of_tree(entry));
    }
    return hashes;
}

json_t *hash_of_tool(const char *tool)
{
    static const char *const clients[WORKER_KINDS][4] = {
        [WORKER_SOLC] = { "sol-compile", "sol-test", "sol-attack" },
        [WORKER_SLITHER] = { "sol-slither" },
        [WORKER_HARDHAT] = { "sol-test" },
        [WORKER_FOUNDRY] = { "sol-test", "sol-attack" },
    };
    static json_t *known;
    if (!known) known = json_object();
    json_t *hashes = child_of(known, tool, json_array);
    if (json_array_size(hashes)) return json_incref(hashes);
    g_autofree char *program = home_program(tool);
    json_array_append_new(hashes, hash_of_tree(program));
    g_autofree char *machinery = home_path("hardhat_test_env/workers/scene");
    if (g_str_equal(tool, "sol-attack")) json_array_append_new(hashes, hash_of_tree(machinery));
    for (WorkerKind kind = 0; kind < WORKER_KINDS; kind++) {
        if (!g_strv_contains(clients[kind], tool)) continue;
        g_autoptr(GPtrArray) files = toolchain_worker_files(kind, OR_EXIT);
        FOR_EACH (char, file, files) json_array_append_new(hashes, hash_of_tree(file));
    }
    return json_incref(hashes);
}

static char *key_of(const Plan *plan, const Group *group, const Stage *stage)
{
    static Pattern variable = { .source = "\\$\\((\\w++)\\)" };
    json_auto_t *facts = json_pack("[osO?]", hash_of_tool(stage->tool), stage->recipe,
                                   json_object_get(group->facts, "sources"));
    gsize length = strlen(stage->recipe);
    for (Match match = { 0 }; pattern_next(&variable, stage->recipe, length, &match);) {
        g_autofree char *name = match_text(&match, stage->recipe, 1);
        json_t *fact = json_object_get(group->facts, name);
        if (!fact) fact = json_object_get(plan->facts, name);
        json_array_append(facts, fact ? fact : json_null());
    }
    char *key = json_sha256(facts);
    key[20] = '\0';
    return key;
}

char *const *keys_of(const Plan *plan, Group *group)
{
    if (group->keys) return group->keys;
    group->keys = g_new0(char *, group->list->rules->len + 1);
    for (guint i = 0; i < group->list->rules->len; i++)
        group->keys[i] = key_of(plan, group, rule_at(group->list, i)->stage);
    return group->keys;
}
