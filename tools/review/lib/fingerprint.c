#include "fingerprint.h"

/* Slither names a statement by its parsed expression, so its spelling does not matter. */
static char *identity_of(const Finding *finding)
{
    json_auto_t *parts = json_object();
    FOR_EACH (const Element, element, finding->elements) {
        if (g_str_equal(element->type, "file")) continue;
        g_autofree char *part = g_strjoin(" ", element->type, element->scope, element->name, NULL);
        /* A statement counts each time it occurs; a pragma in one more file changes nothing. */
        add_integer(parts, part, g_str_equal(element->type, "node"));
    }
    json_auto_t *identity = json_pack("[sO]", finding->check, parts);
    return json_sha256(identity);
}

void fingerprint_findings(GPtrArray *findings)
{
    json_auto_t *counts = json_object();
    FOR_EACH (Finding, finding, findings) {
        if (finding->suppressed) continue;
        g_autofree char *identity = identity_of(finding);
        add_integer(counts, identity, 1);
        json_object_set_new(finding->record, "fingerprint",
                            json_sprintf("%.24s:%lld", identity, get_integer(counts, identity)));
        finding->fingerprint = get_string(finding->record, "fingerprint");
    }
}
