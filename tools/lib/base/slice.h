/* JSON that is passed on unparsed. A compiler's output is most of a sample's bytes, and parsing
 * it in every tool would cost more than compiling it. */
#pragma once

#include "record.h"

typedef struct {
    const char *start; /* NULL when absent */
    gsize length;
} Slice;

Slice slice_of(const char *text);
/* Takes the next member off the front of an object's text. FALSE at its end, or at damage. */
gboolean slice_next_member(Slice *rest, Slice *key, Slice *value);
/* The member with a key that needs no escapes. */
Slice slice_member(Slice object, const char *key);
json_t *slice_parse(Slice value);
/* The same past jansson's limit of 2,048 levels, which the syntax trees of old compilers pass. */
json_t *slice_parse_deep(Slice value);
/* Parses an object but for the members named. NULL if it is damaged. */
json_t *slice_parse_without(Slice object, const char *const *skipped);
/* Its text, with null for every array and object that lies inside depth others. */
char *slice_pruned(Slice value, gsize depth);
/* The text of a non-empty object, with raw appended as one more member. */
char *slice_join(const json_t *object, const char *key, Slice raw);
