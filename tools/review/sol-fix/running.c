#include "running.h"

#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"

/* {abi, bytecode}, of a contract that is compiled together with the file. */
static json_t *version_in(const Scan *scan, const char *file, const char *name)
{
    FOR_EACH_ITEM (unit, scan->units) {
        const json_t *output = json_object_get(unit, "output");
        if (!json_object_get(json_object_get(output, "sources"), file)) continue;
        const json_t *files = json_object_get(output, "contracts");
        const json_t *contract = json_object_get(json_object_get(files, file), name);
        FOR_EACH_MEMBER (other, contracts, files)
            if (!contract) contract = json_object_get(contracts, name);
        const char *code =
            get_string(json_object_get(json_object_get(contract, "evm"), "bytecode"), "object");
        if (*code)
            return json_pack("{sO ss}", "abi", json_object_get(contract, "abi"), "bytecode", code);
    }
    return NULL;
}

/* The finding's own contract or, if that is abstract or a library, one that reaches its code. */
static char *contract_to_deploy(const Scan *scan, const Finding *finding)
{
    const json_t *ways = json_object_get(finding->record, "guards");
    g_autofree char *own = g_strndup(finding->scope, strcspn(finding->scope, ".")), *heir = NULL;
    FOR_EACH_MEMBER (way, guards, ways) {
        g_autofree char *name = g_strndup(way, strcspn(way, "."));
        json_auto_t *version = version_in(scan, finding->file, name);
        if (version && g_str_equal(name, own)) return g_steal_pointer(&own);
        if (version && (!heir || strcmp(name, heir) < 0)) {
            g_free(heir);
            heir = g_steal_pointer(&name);
        }
    }
    return heir ? g_steal_pointer(&heir) : g_steal_pointer(&own);
}

json_t *run_both(const Scan *before, const Scan *after, const Finding *finding, GError **reason)
{
    if (g_str_equal(finding->check, "unprotected-upgrade"))
        return refuse_null(reason, "the contract is meant to run behind a proxy");
    g_autofree char *name = contract_to_deploy(before, finding);
    json_auto_t *original = version_in(before, finding->file, name),
                *patched = version_in(after, finding->file, name);
    if (!original || !patched) return refuse_null(reason, "solc gave no contract to deploy");
    if (strchr(get_string(original, "bytecode"), '_') ||
        strchr(get_string(patched, "bytecode"), '_'))
        return refuse_null(reason, "%s needs a library to be linked", name);
    const json_t *output = json_object_get(json_array_get(before->units, finding->unit), "output");
    json_auto_t *pair = json_pack(
        "{si ss s{sO} sO* sO sO}", "format", RECORD_FORMAT, "place", finding->file, "units",
        finding->file, json_object_get(json_object_get(output, "sources"), finding->file),
        "suspects", finding->entry_points, "original", original, "patched", patched);
    g_autofree char *path = scratch_path("pair.json", OR_EXIT),
                    *program = home_program("sol-attack");
    record_write(path, pair, OR_EXIT);
    g_autofree char *text =
        process_output((const char *[]){ program, "--compare", path, NULL }, OR_EXIT);
    json_auto_t *record = json_parse(text, strlen(text));
    if (has_string(record, "status", "undeployed"))
        return refuse_null(reason, "the constructor of %s could not be satisfied", name);
    if (!has_string(record, "status", "compared"))
        return refuse_null(reason, "the run was stopped: %s", get_string(record, "reason"));
    return json_incref(json_object_get(record, "tallies"));
}
