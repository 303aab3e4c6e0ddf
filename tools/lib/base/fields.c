#include "fields.h"

static const char *const TYPE_NAMES[] = { [FIELD_TEXT] = "text",
                                          [FIELD_INTEGER] = "a whole number",
                                          [FIELD_BOOLEAN] = "true or false",
                                          [FIELD_LIST] = "a list" };

static gboolean store(const Field *field, const json_t *value)
{
    if (field->type == FIELD_TEXT && json_is_string(value))
        *(const char **)field->target = json_string_value(value);
    else if (field->type == FIELD_INTEGER && json_is_integer(value))
        *(json_int_t *)field->target = json_integer_value(value);
    else if (field->type == FIELD_BOOLEAN && json_is_boolean(value))
        *(gboolean *)field->target = json_is_true(value);
    else if (field->type == FIELD_LIST && json_is_array(value))
        *(const json_t **)field->target = value;
    else
        return field->optional && (!value || json_is_null(value));
    return TRUE;
}

gboolean fields_read(const json_t *object, const Field *fields, const char *subject,
                     const char *kind, GError **error)
{
    for (const Field *field = fields; field->key; field++)
        if (!store(field, json_object_get(object, field->key)))
            return refuse(error, "%s: damaged: %s needs \"%s\" as %s", subject, kind, field->key,
                          TYPE_NAMES[field->type]);
    return TRUE;
}
