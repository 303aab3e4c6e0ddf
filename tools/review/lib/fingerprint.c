#include "fingerprint.h"

/* Slither names a statement by its parsed expression, so its spelling does not matter. */
static char *identity_of(const json_t *finding)
{
    json_auto_t *parts = json_object();
    FOR_EACH_ITEM (element, json_object_get(finding, "elements")) {
        if (has_string(element, "type", "file")) continue;
        g_autofree char *part =
            g_strjoin(" ", get_string(element, "type"), get_string(element, "scope"),
                      get_string(element, "name"), NULL);
        /* A statement counts each time it occurs; a pragma in one more file changes nothing. */
        add_integer(parts, part, has_string(element, "type", "node"));
    }
    json_auto_t *identity = json_pack("[OO]", json_object_get(finding, "check"), parts);
    return json_sha256(identity);
}

void fingerprint_findings(json_t *findings)
{
    json_auto_t *counts = json_object();
    FOR_EACH_ITEM (finding, findings) {
        if (get_boolean(finding, "suppressed")) continue;
        g_autofree char *identity = identity_of(finding);
        add_integer(counts, identity, 1);
        json_object_set_new(finding, "fingerprint",
                            json_sprintf("%.24s:%lld", identity, get_integer(counts, identity)));
    }
}
