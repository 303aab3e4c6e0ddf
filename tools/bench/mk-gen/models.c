#include "models.h"

#include "base/pattern.h"
#include "base/text.h"
#include "models/request.h"

enum { MAX_NAME_BYTES = 240, MAX_ROUNDS = 20 };

static Pattern assignment = { .source = "(?s)^([^=]+)\\.([^.=]++)=\\s*+(.*?)\\s*+\\z" };

gboolean model_name_is_safe(const char *name)
{
    static Pattern safe = { .source = "^\\w[\\w.:/@+-]*+\\z" };
    static Pattern reserved = {
        .source = "(?i)^(?:extracted_tests|audit|Makefile|.*\\.(?:jsonl?|html|md|csv))\\z"
    };
    return pattern_test(&safe, name) && !pattern_test(&reserved, name) &&
           strlen(name) <= MAX_NAME_BYTES;
}

static char *respelled(const char *name, char colon, char slash)
{
    return g_strdelimit(g_strdelimit(g_strdup(name), ":@", colon), "/+", slash);
}

static gboolean share_a_folder(const char *a, const char *b)
{
    g_autofree char *first = respelled(a, '@', '+'), *second = respelled(b, '@', '+');
    return g_str_equal(first, second);
}

static int rounds_of(const char *value)
{
    guint64 rounds = 0;
    if (value && !g_ascii_string_to_unsigned(value, 10, 0, MAX_ROUNDS, &rounds, NULL))
        fail_usage("REPAIR=%s: expected a number of rounds from 0 to %d", value, MAX_ROUNDS);
    return (int)rounds;
}

/* These three are written into files, where a key or a password must not be. */
static void check_names_in(const Model *model)
{
    static Pattern host = {
        .source =
            "(?i)^[\\w.:/\\[\\]~+%-]++(?:\\?(?!.*(?:key|token|secret|sig)=)[\\w.:/~+%=&,-]*+)?\\z"
    };
    static Pattern variable = { .source = "^[A-Z]\\w*+\\z" };
    const ModelSettings *settings = &model->settings;
    if (!model_name_is_safe(settings->model))
        fail_usage("%s.model: '%.300s' cannot be a model's name", model->folder, settings->model);
    if (settings->host && !pattern_test(&host, settings->host))
        fail_usage("%s.host: expected a host or a URL, with no password or key in it",
                   model->folder);
    if (settings->key_variable && !pattern_test(&variable, settings->key_variable))
        fail_usage("%s.key: expected the NAME of an environment variable", model->folder);
}

static void assign(Model *model, const char *key, char *value)
{
    ModelSettings *settings = &model->settings;
    const struct {
        const char *key;
        char **place;
    } places[] = { { "model", &settings->model },
                   { "api", &settings->api },
                   { "host", &settings->host },
                   { "key", &settings->key_variable },
                   { "temperature", &settings->temperature },
                   { "seed", &settings->seed },
                   { "num_ctx", &settings->num_ctx },
                   { "max_tokens", &settings->max_tokens },
                   { "system", &settings->system },
                   { "think", &settings->think },
                   { "top_p", &settings->top_p },
                   { "extra", &settings->extra },
                   { "price", &settings->price },
                   { "command", &settings->command } };
    g_autoptr(GString) keys = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        g_string_append_printf(keys, ".%s, ", places[i].key);
        if (!g_str_equal(key, places[i].key)) continue;
        *places[i].place = value;
        return;
    }
    if (!g_str_equal(key, "repair"))
        fail_usage("%s.%s: expected %sor .repair", model->folder, key, keys->str);
    model->rounds = rounds_of(value);
    g_free(value);
}

/* With no model set unless the name is an alias. */
static Model assigned(const Models *models, const char *name)
{
    Model model = { .folder = respelled(name, '@', '+'),
                    .settings = models->usual,
                    .rounds = rounds_of(models->usual_rounds) };
    for (char **text = models->assignments; text && *text; text++) {
        Match match;
        if (!pattern_find(&assignment, *text, strlen(*text), 0, &match))
            fail_usage("--set %s: expected NAME.KEY=VALUE", *text);
        g_autofree char *owner = match_text(&match, *text, 1), *key = match_text(&match, *text, 2);
        if (share_a_folder(owner, name) && match_has(&match, 3))
            assign(&model, key, match_text(&match, *text, 3));
    }
    return model;
}

static const Model *known_model(const Models *models, const char *name)
{
    g_autofree char *folder = respelled(name, '@', '+');
    for (guint i = 0; i < models->all->len; i++) {
        const Model *known = models->all->pdata[i];
        if (g_str_equal(known->name, name)) return known;
        if (g_ascii_strcasecmp(known->folder, folder) == 0)
            fail_usage("MODELS: %s and %s would share a folder; give one an alias", known->name,
                       name);
    }
    return NULL;
}

const Model *model_named(Models *models, const char *name)
{
    if (!model_name_is_safe(name))
        fail_usage("MODELS: '%.300s' cannot be the name of a model", name);
    const Model *known = known_model(models, name);
    if (known) return known;
    Model *model = g_new(Model, 1);
    *model = assigned(models, name);
    g_ptr_array_add(models->all, model);
    model->name = g_strdup(name);
    if (!model->settings.model) model->settings.model = model->name;
    /* Two aliases on two hosts must not share replies, yet a host that moves asks nothing again. */
    if (model->settings.host) model->settings.provider = model->name;
    check_names_in(model);
    g_autoptr(GError) cause = NULL;
    if (!sampling_read(&model->sampling, &model->settings, &cause)) pass_on(OR_EXIT, cause, name);
    return model;
}

/* A hosted model's name may have @ or +. Ollama's cannot, and an alias is only a label. */
const Model *model_listed(Models *models, const char *word)
{
    if (!strpbrk(word, "@+")) return model_named(models, word);
    Model draft = assigned(models, word);
    g_free(draft.folder);
    gboolean alias = draft.settings.model || draft.settings.command;
    if (!alias && g_strcmp0(draft.settings.api, "openai") == 0) return model_named(models, word);
    g_autofree char *name = respelled(word, ':', '/');
    if (!alias && model_name_is_safe(name) && !known_model(models, name))
        warning("MODELS: %s is read as %s, since Ollama's names have no @ or +; a hosted model "
                "needs API=openai",
                word, name);
    return model_named(models, name);
}

static char *word_with_folder(const char *list, const char *folder)
{
    g_auto(GStrv) words = text_words(list ? list : "");
    for (char **word = words; *word; word++)
        if (share_a_folder(*word, folder)) return g_strdup(*word);
    return NULL;
}

const Model *model_of_folder(Models *models, const char *folder, const char *list)
{
    g_autofree char *word = word_with_folder(list, folder), *name = respelled(folder, ':', '/');
    return word ? model_listed(models, word) : model_named(models, name);
}

void models_warn_of_strays(const Models *models, const char *list)
{
    static Pattern defining = { .source = "^([^=]+)\\.(?:model|command)=" };
    g_autoptr(GString) meant = g_string_new(list);
    for (guint i = 0; i < models->all->len; i++)
        g_string_append_printf(meant, " %s", ((Model *)models->all->pdata[i])->name);
    for (char **text = models->assignments; text && *text; text++) {
        Match match;
        if (pattern_find(&defining, *text, strlen(*text), 0, &match))
            g_string_append_printf(meant, " %.*s", (int)match.end[1], *text);
    }
    for (char **text = models->assignments; text && *text; text++) {
        Match match;
        if (!pattern_find(&assignment, *text, strlen(*text), 0, &match)) continue;
        g_autofree char *owner = match_text(&match, *text, 1);
        g_autofree char *word = word_with_folder(meant->str, owner);
        if (!word)
            warning("%.*s has no effect, as MODELS has no %s", (int)match.end[2], *text, owner);
    }
}

gboolean model_is_reference(const Model *model)
{
    return g_str_equal(model->sampling.model, REFERENCE_MODEL) && !model->sampling.command;
}
