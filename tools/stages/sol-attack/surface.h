/* What the search is told of a contract: its functions, and the literals in its source. */
#pragma once

#include "scene.h"

/* As Arguments.sol reads it, with the count of functions that change state under "changing".
 * artifacts and units are the reply's. NULL if it has no contract whose name the scene quotes. */
json_t *surface_of(const Scene *scene, const json_t *artifacts, const json_t *units);
/* The signatures of the errors that these contracts and the compiler can revert with. */
json_t *errors_of(const json_t *artifacts);

/* In the order in which Arguments.sol takes them. It calls the first most often. */
typedef enum { UNNAMED, NAMED, VIEW } Class;

gboolean abi_is_callable(const json_t *entry);
gboolean abi_only_reads(const json_t *entry);
/* functions maps signatures to shapes. */
void surface_add_function(json_t *functions, const json_t *entry);
/* classes has such a map for each Class. */
json_t *surface_of_classes(const json_t *classes, const json_t *units, const char *place);
