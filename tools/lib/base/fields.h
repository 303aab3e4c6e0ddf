/* Reading a JSON object into a struct, so that no missing or mistyped key passes for "" or 0. */
#pragma once

#include "record.h"

typedef enum { FIELD_TEXT, FIELD_INTEGER, FIELD_BOOLEAN, FIELD_LIST } FieldType;

typedef struct {
    const char *key;
    void *target;
    FieldType type;
    gboolean optional; /* if it is missing or null, the target keeps its value */
} Field;

/* clang-format off */
#define FIELD_TYPE(target)                                                                         \
    _Generic((target), const char **: FIELD_TEXT, json_int_t *: FIELD_INTEGER,                     \
                       gboolean *: FIELD_BOOLEAN, const json_t **: FIELD_LIST)
#define FIELD(key, target) { key, target, FIELD_TYPE(target), FALSE }
#define OPTIONAL_FIELD(key, target) { key, target, FIELD_TYPE(target), TRUE }
/* clang-format on */

/* fields ends with { 0 }. Text and lists are borrowed from object. The error names subject, such as
 * a file, and the object's kind, such as "a finding". */
gboolean fields_read(const json_t *object, const Field *fields, const char *subject,
                     const char *kind, GError **error);
