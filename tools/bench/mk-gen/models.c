#include "models.h"

#include "base/error.h"
#include "base/pattern.h"

enum { MAX_NAME_BYTES = 240, MAX_ROUNDS = 20 };

static char *usual_repair;
static GStrv settings;

const GOptionEntry MODEL_OPTIONS[] = {
    { "repair", 0, 0, G_OPTION_ARG_FILENAME, &usual_repair, "Further rounds at most (0)", "N" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings, "A setting of one model or alias",
      "NAME.KEY=VALUE" },
    { 0 },
};

gboolean model_name_is_safe(const char *name)
{
    static Pattern safe = { .source = "^\\w[\\w.:/@+-]*+\\z" };
    static Pattern reserved = {
        .source = "(?i)^(?:extracted_tests|audit|.*\\.(?:jsonl?|html|md|csv))\\z"
    };
    return pattern_test(&safe, name) && !pattern_test(&reserved, name) &&
           strlen(name) <= MAX_NAME_BYTES;
}

static char *respelled(const char *name, const char *colon, const char *slash)
{
    char *text = g_strdup(name);
    return g_strdelimit(g_strdelimit(text, ":@", *colon), "/+", *slash);
}

static int rounds_of(const char *value)
{
    guint64 rounds = 0;
    if (!g_ascii_string_to_unsigned(value, 10, 0, MAX_ROUNDS, &rounds, NULL))
        fail_usage("REPAIR=%s: expected a number of rounds from 0 to %d", value, MAX_ROUNDS);
    return (int)rounds;
}

/* What is set here is written into the Makefile, so nothing else may pass. */
static void apply(Model *model, const char *key, char *value)
{
    static Pattern host = { .source = "^[\\w.:/\\[\\]~+-]++\\z" }, word = { .source = "^\\w++\\z" };
    static Pattern number = { .source = "^(?:\\d++\\.?\\d*+|\\.\\d++)\\z" };
    Sampling *sampling = &model->sampling;
    if (g_str_equal(key, "model") && model_name_is_safe(value))
        sampling->model = value;
    else if (g_str_equal(key, "api"))
        sampling->api = value;
    else if (g_str_equal(key, "host") && pattern_test(&host, value))
        model->host = value;
    else if (g_str_equal(key, "key") && pattern_test(&word, value) && g_ascii_isupper(*value))
        model->key_variable = value;
    else if (g_str_equal(key, "temperature") && pattern_test(&number, value))
        sampling->temperature = g_ascii_strtod(value, NULL);
    else if (g_str_equal(key, "system"))
        sampling->system_path = value;
    else if (g_str_equal(key, "think"))
        sampling->think = value;
    else if (g_str_equal(key, "repair"))
        model->repair = rounds_of(value);
    else
        fail_usage("%s.%s: expected .model, .api, .host (with no password), .key (the NAME of an "
                   "environment variable), .temperature (such as 0.7), .system, .think or .repair",
                   model->folder, key);
}

static void apply_settings(Model *model)
{
    static Pattern form = { .source = "(?s)^([^=]+)\\.([^.=]++)=\\s*+(.*?)\\s*+\\z" };
    for (char **setting = settings; setting && *setting; setting++) {
        Match match;
        if (!pattern_find(&form, *setting, strlen(*setting), 0, &match)) continue;
        g_autofree char *name = match_text(&match, *setting, 1);
        g_autofree char *folder = respelled(name, "@", "+"), *key = match_text(&match, *setting, 2);
        if (g_str_equal(folder, model->folder) && match_has(&match, 3))
            apply(model, key, match_text(&match, *setting, 3));
    }
    /* Two aliases on two hosts must not share replies, yet a host that moves asks nothing again. */
    if (model->host) model->sampling.provider = model->name;
    sampling_prepare(&model->sampling);
}

const Model *model_named(GPtrArray *models, const char *name)
{
    if (!model_name_is_safe(name))
        fail_usage("MODELS: '%.300s' cannot be the name of a model", name);
    g_autofree char *folder = respelled(name, "@", "+");
    for (guint i = 0; i < models->len; i++) {
        const Model *known = models->pdata[i];
        if (g_str_equal(known->folder, folder)) return known;
        if (g_ascii_strcasecmp(known->folder, folder) == 0)
            fail_usage("MODELS: %s and %s differ only in case", known->name, name);
    }
    Model *model = g_new0(Model, 1);
    *model = (Model){ .name = respelled(name, ":", "/"),
                      .folder = g_steal_pointer(&folder),
                      .sampling = request_sampling,
                      .repair = usual_repair ? rounds_of(usual_repair) : 0 };
    model->sampling.model = model->name;
    apply_settings(model);
    g_ptr_array_add(models, model);
    return model;
}

gboolean model_is_reference(const Model *model)
{
    return g_str_equal(model->sampling.model, REFERENCE_MODEL);
}
