#include "units.h"

#include "base/pattern.h"
#include "graders/solc.h"
#include "solidity/members.h"
#include "solidity/pragma.h"
#include "solidity/selection.h"
#include "solidity/solidity.h"

char *project_base(const Project *project, gboolean with_packages)
{
    char *base = g_strdup(project->config->root);
    g_autofree char *above = g_strdup(base);
    for (; with_packages && *above; *strrchr(above, '/') = '\0') {
        g_autofree char *packages = g_build_filename(above, "node_modules", NULL);
        if (file_exists(packages)) base[strlen(above)] = '\0';
    }
    FOR_EACH_MEMBER (path, text, project->texts)
        while (!path_within(path, base)) *strrchr(base, '/') = '\0';
    return base;
}

/* By path: the ranges of its pragmas, and the contracts that it defines. */
static json_t *facts_of(const Project *project)
{
    json_t *all = json_object();
    FOR_EACH_MEMBER (path, text, project->texts) {
        json_t *facts = child_of(all, path, json_object);
        pragmas_collect(json_string_value(text), child_of(facts, "ranges", json_array));
        g_autoptr(GPtrArray) items = members_of(json_string_value(text));
        for (guint i = 0; i < items->len; i++) {
            const Member *item = items->pdata[i];
            if (item->members)
                json_object_set_new(child_of(facts, "names", json_object), item->key,
                                    json_string(path));
        }
    }
    return all;
}

/* The same, joined over an entry and all that it imports, whose paths are the keys of "files". */
static json_t *closure_of(const Project *project, const json_t *all_facts, json_t *entry)
{
    json_auto_t *entries = json_pack("[O]", entry);
    json_t *files = project_closure(project, entries), *ranges = json_array(),
           *names = json_object();
    FOR_EACH_MEMBER (path, distance, files) {
        const json_t *facts = json_object_get(all_facts, path);
        json_object_update(names, json_object_get(facts, "names"));
        FOR_EACH_ITEM (range, json_object_get(facts, "ranges"))
            if (!array_has_string(ranges, json_string_value(range)))
                json_array_append(ranges, range);
    }
    return json_pack("{so so so}", "ranges", ranges, "names", names, "files", files);
}

static json_t *compiler_for(const Project *project, const Compiler *chosen, const char *path,
                            const json_t *closure, GError **error)
{
    const ProjectConfig *config = project_config_of(project, path);
    json_auto_t *ranges = json_copy(json_object_get(closure, "ranges"));
    const json_t *configured = NULL;
    FOR_EACH_MEMBER (file, distance, json_object_get(closure, "files"))
        if (!configured) configured = project_config_restriction(config, file);
    if (!configured) configured = project_config_compiler(config, path, ranges);
    json_array_append(ranges, json_object_get(configured, "range"));
    const char *given = get_string(configured, "version");
    g_autofree char *version = chosen->native || chosen->version
                                   ? compiler_version(chosen, error)
                                   : g_strdup(*given ? given : "auto");
    if (!version) return NULL;
    gboolean follows_pragmas = g_str_equal(version, "auto");
    g_autofree char *newest = follows_pragmas ? solc_newest(ranges, path, error) : NULL;
    if (follows_pragmas && !newest) return NULL;
    if (!newest && solc_version_number(version) < 0)
        return refuse_null(
            error,
            "%s: the configured compiler, %s, is not a version from 0.4 on; see --solc-version",
            config->root, version);
    json_t *settings = json_object();
    const char *const kept[] = { "optimizer", "viaIR", "evmVersion", NULL };
    for (const char *const *key = kept; *key; key++)
        copy_member(settings, json_object_get(configured, "settings"), *key);
    return json_pack("{ss so ss sb}", "version", newest ? newest : version, "settings", settings,
                     "project", config->root, "loose", config->kind == PROJECT_PLAIN);
}

/* Slither reports a name that one compilation defines twice. Files that no project joins are not
 * to blame for that. */
static gboolean fits(const json_t *group, const json_t *compiler, const json_t *closure)
{
    FOR_EACH_MEMBER (name, path, json_object_get(closure, "names")) {
        const json_t *other = json_object_get(json_object_get(group, "names"), name);
        if (get_boolean(compiler, "loose") && other && !json_equal(other, path)) return FALSE;
    }
    return json_equal(json_object_get(group, "compiler"), compiler);
}

static json_t *groups_of(const Project *project, const json_t *entries, const Compiler *chosen,
                         GError **error)
{
    json_auto_t *groups = json_array();
    json_auto_t *facts = facts_of(project);
    FOR_EACH_ITEM (entry, entries) {
        json_auto_t *closure = closure_of(project, facts, entry);
        json_auto_t *compiler =
            compiler_for(project, chosen, json_string_value(entry), closure, error);
        if (!compiler) return NULL;
        size_t at = 0;
        while (at < json_array_size(groups) && !fits(json_array_get(groups, at), compiler, closure))
            at++;
        if (at == json_array_size(groups))
            json_array_append_new(groups, json_pack("{sO}", "compiler", compiler));
        json_object_update_recursive(json_array_get(groups, at), closure);
        json_array_append(child_of(json_array_get(groups, at), "entries", json_array), entry);
    }
    return json_incref(groups);
}

/* A flattened file repeats what solc takes only once. The repeats are blanked, so nothing moves. */
static json_t *without_repeats(const char *text)
{
    static Pattern once = { .source = "(SPDX-License-Identifier:)|(\\bpragma\\s++(?:abicoder\\s++"
                                      "v2|experimental\\s++ABIEncoderV2)\\s*+;)" };
    g_autofree char *copy = g_strdup(text), *code = solidity_mask(text);
    gboolean seen[2] = { FALSE, FALSE };
    gsize length = strlen(text);
    for (Match match = { 0 }; pattern_next(&once, text, length, &match);) {
        gboolean is_pragma = match_has(&match, 2);
        if (is_pragma && code[match.start[0]] != 'p') continue;
        for (gsize at = match.start[0]; seen[is_pragma] && at < match.end[0]; at++)
            if (copy[at] != '\n') copy[at] = ' ';
        seen[is_pragma] = TRUE;
    }
    return json_string(copy);
}

/* Every source is named by its real place, and each import that says otherwise is remapped. */
static json_t *input_of(const Project *project, const json_t *group, const char *base,
                        gboolean generate_code)
{
    json_t *sources = json_object(), *remappings = json_array();
    json_auto_t *texts =
        project_sources(project, json_object_get(group, "files"), base, remappings);
    FOR_EACH_MEMBER (name, text, texts)
        json_object_set_new(sources, name,
                            json_pack("{so}", "content", without_repeats(json_string_value(text))));
    json_t *settings =
        json_deep_copy(json_object_get(json_object_get(group, "compiler"), "settings"));
    json_t *outputs =
        generate_code ? json_pack("[sssss]", "abi", "evm.bytecode.object", "evm.bytecode.sourceMap",
                                  "evm.deployedBytecode.object", "evm.deployedBytecode.sourceMap")
                      : json_pack("[s]", "abi");
    json_object_update_new(settings, json_pack("{so s{s{s[s] so}}}", "remappings", remappings,
                                               "outputSelection", "*", "", "ast", "*", outputs));
    return json_pack("{ss so so}", "language", "Solidity", "sources", sources, "settings",
                     settings);
}

/* Slither reads such an expression as a literal of the bytecode, where it has that. */
static gboolean embeds_code(const Project *project, const json_t *group)
{
    static Pattern code = { .source = "\\.(?:creation|runtime)Code\\b" };
    FOR_EACH_MEMBER (path, distance, json_object_get(group, "files"))
        if (pattern_test(&code, get_string(project->texts, path)))
            return !get_boolean(json_object_get(group, "compiler"), "loose");
    return FALSE;
}

void unit_forgo_code(json_t *unit)
{
    json_t *settings = json_object_get(json_object_get(unit, "input"), "settings");
    json_object_set_new(json_object_get(json_object_get(settings, "outputSelection"), "*"), "*",
                        json_pack("[s]", "abi"));
    json_object_del(unit, "embedsCode");
}

json_t *units_of(const Project *project, const json_t *entries, const char *base,
                 const Compiler *chosen, gboolean generate_code, GError **error)
{
    json_auto_t *groups = groups_of(project, entries, chosen, error);
    if (!groups) return NULL;
    json_t *units = json_array();
    FOR_EACH_ITEM (group, groups) {
        gboolean embeds = embeds_code(project, group);
        json_array_append_new(
            units,
            json_pack("{sO sO sb so}", "entries", json_object_get(group, "entries"), "version",
                      json_object_get(json_object_get(group, "compiler"), "version"), "embedsCode",
                      embeds, "input", input_of(project, group, base, generate_code || embeds)));
    }
    return units;
}
