/* The names in MODELS: models, or aliases with settings of their own. */
#pragma once

#include "models/settings.h"

typedef struct {
    char *name;
    char *folder; /* the name as it stands in paths */
    ModelSettings settings;
    Sampling sampling;
    int rounds; /* of repair */
} Model;

typedef struct {
    ModelSettings usual;
    char *usual_rounds;
    char **assignments; /* each NAME.KEY=VALUE */
    GPtrArray *all;     /* the models named so far */
} Models;

gboolean model_name_is_safe(const char *name);
/* Each gives the model with its settings, adding it if it is new, and exits 2 on a bad setting. */
const Model *model_named(Models *models, const char *name);
/* For a word of MODELS, where a name may be spelled as in a path. */
const Model *model_listed(Models *models, const char *word);
/* For a path's folder. A word of list that has this folder says what its signs stand for. */
const Model *model_of_folder(Models *models, const char *folder, const char *list);
/* Of settings for a name that is neither in use nor in list, nor an alias for other runs. */
void models_warn_of_strays(const Models *models, const char *list);
gboolean model_is_reference(const Model *model);
