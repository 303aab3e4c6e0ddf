#include "attack.h"

#include "base/fields.h"

gboolean attack_parse(Attack *attack, const json_t *record, const char *subject, GError **error)
{
    static const char *const names[] = { "withstood", "harmed", "skipped", "absent" };
    const char *status = "";
    *attack = (Attack){ .harm = "" };
    const Field fields[] = {
        FIELD("status", &status),
        OPTIONAL_FIELD("harm", &attack->harm),
        OPTIONAL_FIELD("calls", &attack->calls),
        { 0 },
    };
    if (!fields_read(record, fields, subject, "an attack", error)) return FALSE;
    while (!g_str_equal(status, names[attack->status]))
        if (attack->status++ == ATTACK_ABSENT)
            return refuse(error, "%s: damaged: an attack has the unknown status '%s'", subject,
                          status);
    return TRUE;
}
