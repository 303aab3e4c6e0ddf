/* Giving a source's contracts, functions and state variables other names, and taking them back. */
#pragma once

#include "base/record.h"

typedef struct {
    json_t *forward, *back; /* name to name; both are empty if nothing is renamed */
    json_t *foreign;        /* names that also belong to an interface, a struct or the language */
} Renaming;

/* With a NULL random, one that changes nothing. The variables listed in last are named after all
 * others. */
Renaming renaming_new(const char *source, GRand *random, const json_t *last);
void renaming_clear(Renaming *renaming);

char *rename_code(const Renaming *renaming, const char *code);
/* Also for code that has been patched since, whose new names must not collide with the old. */
char *restore_code(const Renaming *renaming, const char *code);
/* In prose, only what stands in backticks is a name. */
char *rename_prose(const Renaming *renaming, const char *text);
char *restore_prose(const Renaming *renaming, const char *text);
