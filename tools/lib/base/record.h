/* The JSON files that the tools exchange. */
#pragma once

#include "error.h"

#include <jansson.h>

enum { RECORD_FORMAT = 1 };

/* NULL unless the text is JSON. Strings may hold NUL. */
json_t *json_parse(const char *text, gsize length);
/* JSON text that jansson takes, whatever bytes and escapes its strings hold. */
char *json_mend(const char *bytes, gsize length);
json_t *json_parse_untrusted(const char *bytes, gsize length);
char *json_text(const json_t *value);
/* Equal values give equal hashes, whatever the order of their keys. */
char *json_sha256(const json_t *value);

/* Whether record is of a format that this release reads, and has the given key. */
gboolean record_check(const json_t *record, const char *path, const char *kind, const char *key,
                      GError **error);
json_t *record_read(const char *path, const char *kind, const char *key, GError **error);
gboolean record_write(const char *path, const json_t *record, GError **error);
/* Indented, for the files that people read. */
gboolean record_write_readable(const char *path, const json_t *record, GError **error);

/* A missing or mistyped member reads as "", 0 or FALSE. */
const char *get_string(const json_t *object, const char *key);
json_int_t get_integer(const json_t *object, const char *key);
gboolean get_boolean(const json_t *object, const char *key);
gboolean has_string(const json_t *object, const char *key, const char *value);
gboolean array_has_string(const json_t *array, const char *value);
void add_integer(json_t *object, const char *key, json_int_t amount);
/* A member, which is first made by create if it is missing. */
json_t *child_of(json_t *parent, const char *key, json_t *(*create)(void));
/* Copies a member, if present. */
void copy_member(json_t *to, const json_t *from, const char *key);

/* Loops that declare their own variables. */
#define FOR_EACH_ITEM(item, array)                                                                 \
    for (size_t item##_index = 0, item##_once = 1; item##_once; item##_once = 0)                   \
        for (json_t * (item); ((item) = json_array_get(array, item##_index)); item##_index++)

/* Over a GPtrArray. */
#define FOR_EACH(Type, item, array)                                                                \
    for (guint item##_index = 0, item##_once = 1; item##_once; item##_once = 0)                    \
        for (__typeof__(Type) *(item);                                                             \
             item##_index < (array)->len && ((item) = (array)->pdata[item##_index]);               \
             item##_index++)

#define FOR_EACH_MEMBER(key, value, object)                                                        \
    for (const char *(key) = "", *key##_once = ""; key##_once; key##_once = NULL)                  \
        for (json_t * (value) = NULL, *value##_once = json_null(); value##_once;                   \
             value##_once = NULL)                                                                  \
    json_object_foreach((json_t *)(object), key, value)
