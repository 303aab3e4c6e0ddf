#include "refusals.h"

#include "base/text.h"

typedef struct {
    const char *field, *other_name, *variable;
    gsize setting;
} Usual;

/* A field's other name comes after it. */
static const Usual USUAL[] = {
    { "max_tokens", "max_completion_tokens", "MAX_TOKENS", offsetof(ModelSettings, max_tokens) },
    { "max_completion_tokens", NULL, "MAX_TOKENS", offsetof(ModelSettings, max_tokens) },
    { "temperature", NULL, "TEMPERATURE", offsetof(ModelSettings, temperature) },
    { "seed", NULL, "SEED", offsetof(ModelSettings, seed) },
};

#define FOR_EACH_USUAL(usual)                                                                      \
    for (const Usual *(usual) = USUAL; (usual) < USUAL + G_N_ELEMENTS(USUAL); (usual)++)

static gboolean is_extra(const ModelSettings *settings, const char *field)
{
    json_auto_t *extra =
        settings->extra ? json_parse(settings->extra, strlen(settings->extra)) : NULL;
    return json_object_get(extra, field) != NULL;
}

static gboolean is_set(const ModelSettings *settings, const Usual *usual)
{
    return G_STRUCT_MEMBER(char *, settings, usual->setting) != NULL;
}

/* A new name loses nothing, so it is tried even for the user's own value. */
static gboolean can_give_way(const ModelSettings *settings, const Usual *usual)
{
    return !is_extra(settings, usual->field) && (usual->other_name || !is_set(settings, usual));
}

json_t *fields_adapt(json_t *fields, const Notes *notes, const ModelSettings *settings)
{
    json_t *changes = json_object();
    FOR_EACH_USUAL(usual)
    {
        json_t *value = json_object_get(fields, usual->field);
        if (!value || !can_give_way(settings, usual) ||
            !noted(notes, settings->model, usual->field))
            continue;
        if (usual->other_name && !json_object_get(fields, usual->other_name))
            json_object_set(fields, usual->other_name, value);
        json_object_del(fields, usual->field);
        json_object_set_new(changes, usual->field,
                            usual->other_name ? json_string(usual->other_name) : json_null());
    }
    return changes;
}

static gboolean is_named(const Reply *reply, const json_t *fields, const char *field)
{
    g_autofree char *signs =
        g_strcanon(g_strdup(reply->complaint), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_", ' ');
    g_auto(GStrv) words = text_words(signs);
    return json_object_get(fields, field) && g_strv_contains((const char **)words, field);
}

gboolean fields_learn(Reply *reply, const json_t *fields, const Notes *notes,
                      const ModelSettings *settings)
{
    if (!reply->complaint) return FALSE;
    gboolean learnt = FALSE;
    FOR_EACH_USUAL(usual)
    {
        if (!is_named(reply, fields, usual->field) || !can_give_way(settings, usual)) continue;
        learnt = TRUE;
        if (note(notes, settings->model, usual->field))
            warning("%s: refuses %s, which is %s%s in this run (%.300s)", settings->model,
                    usual->field, usual->other_name ? "sent as " : "left out",
                    usual->other_name ? usual->other_name : "", reply->problem);
    }
    FOR_EACH_MEMBER (field, value, fields) {
        if (learnt || g_str_equal(field, "model") || g_str_equal(field, "stream") ||
            !is_named(reply, fields, field))
            continue;
        const char *variable = g_str_equal(field, "top_p") ? "TOP_P" : "THINK";
        FOR_EACH_USUAL(usual)
        if (g_str_equal(usual->field, field)) variable = usual->variable;
        g_autofree char *problem = g_strdup(reply->problem);
        reply_fail(
            reply, FAULT_SETTING,
            "refuses %s, which you set; change %s or the alias's setting, or take it out (%.500s)",
            field, is_extra(settings, field) ? "EXTRA" : variable, problem);
        break;
    }
    return learnt;
}

void fields_warn_of_dropped(const json_t *record, const Notes *notes, const ModelSettings *settings)
{
    FOR_EACH_USUAL(usual)
    if (json_is_null(json_object_get(json_object_get(record, "adapted"), usual->field)) &&
        is_set(settings, usual) && note(notes, settings->model, usual->variable))
        warning("%s: its stored replies were made without %s, which it refused", settings->model,
                usual->variable);
}
