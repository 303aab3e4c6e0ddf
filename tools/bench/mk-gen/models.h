/* The names in MODELS: models, or aliases with settings of their own. */
#pragma once

#include "models/request.h"

typedef struct {
    char *name;
    char *folder; /* the name as it stands in paths */
    Sampling sampling;
    char *host, *key_variable; /* NULL for the environment's */
    int repair;
} Model;

/* --repair and --set. */
extern const GOptionEntry MODEL_OPTIONS[];

gboolean model_name_is_safe(const char *name);
/* The model of this name among models, which is added if it is new. Exits 2 on a bad setting. */
const Model *model_named(GPtrArray *models, const char *name);
gboolean model_is_reference(const Model *model);
