/* The files that grading leaves beside each other. A stem is their path up to the stage's suffix.
 */
#pragma once

#include "base/record.h"

typedef enum { STAGE_GENERATION, STAGE_ANALYSIS, STAGE_VISIBLE, STAGE_HIDDEN } Stage;

/* Each exits 1 on a file that is missing or of another kind. */
json_t *stage_read(const char *stem, Stage stage);
/* Without solc's input and output. */
json_t *stage_compilation(const char *stem);
