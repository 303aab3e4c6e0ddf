#include "table.h"

#include "base/text.h"

static const struct {
    const char *title, *group, *key;
} COLUMNS[] = {
    { "samples", NULL, "samples" },
    { "compiled", "compilation", "ok" },
    { "perfectTests", NULL, "perfectTests" },
    { "solved", NULL, "solved" },
    { "secure", NULL, "secure" },
    { "PerfectContract", NULL, "PerfectContract" },
    { "High", "vulnerability", "High" },
    { "Medium", "vulnerability", "Medium" },
    { "Low", "vulnerability", "Low" },
    { "cut_off", "outcomes", "cut_off" },
    { "withstood", NULL, "withstood" },
};

/* Shown only if some model has a cost. */
static const char *const MONEY[] = { "dollars", "dollarsPerSolved" };

#define REPAIRED " (repaired)"

/* Where only some tasks have a scene, withstood says of how many samples. */
static char *cell_of(const json_t *figures, const char *key)
{
    json_int_t count = get_integer(figures, key), among = get_integer(figures, "samplesWithScene");
    if (!g_str_equal(key, "withstood") || among == get_integer(figures, "samples"))
        return g_strdup_printf("%lld", count);
    return among ? g_strdup_printf("%lld/%lld", count, among) : g_strdup("-");
}

static void append_row(GString *table, int width, const char *model, const char *note,
                       const json_t *figures, gboolean priced)
{
    g_autofree char *name = text_printable(model), *label = g_strconcat(name, note, NULL);
    g_string_append_printf(table, "%-*s", width, label);
    for (gsize i = 0; i < G_N_ELEMENTS(COLUMNS); i++) {
        const json_t *group =
            COLUMNS[i].group ? json_object_get(figures, COLUMNS[i].group) : figures;
        g_autofree char *cell = cell_of(group, COLUMNS[i].key);
        g_string_append_printf(table, "  %*s", (int)strlen(COLUMNS[i].title), cell);
    }
    for (gsize i = 0; priced && i < G_N_ELEMENTS(MONEY); i++) {
        const json_t *dollars = json_object_get(figures, MONEY[i]);
        if (json_is_number(dollars))
            g_string_append_printf(table, "  %*.4f", (int)strlen(MONEY[i]),
                                   json_number_value(dollars));
        else
            g_string_append_printf(table, "  %*s", (int)strlen(MONEY[i]), "-");
    }
    g_string_append_c(table, '\n');
}

char *table_of(const json_t *stats)
{
    int width = (int)strlen("model");
    FOR_EACH_MEMBER (model, figures, stats)
        width = MAX(width, (int)(strlen(model) +
                                 (get_integer(figures, "repairRounds") ? strlen(REPAIRED) : 0)));
    gboolean priced = FALSE;
    FOR_EACH_MEMBER (model, figures, stats)
        priced |= json_is_number(json_object_get(json_object_get(figures, "final"), MONEY[0]));
    GString *table = g_string_new(NULL);
    g_string_append_printf(table, "%-*s", width, "model");
    for (gsize i = 0; i < G_N_ELEMENTS(COLUMNS); i++)
        g_string_append_printf(table, "  %s", COLUMNS[i].title);
    if (priced) g_string_append_printf(table, "  %s  %s", MONEY[0], MONEY[1]);
    g_string_append_c(table, '\n');
    FOR_EACH_MEMBER (model, figures, stats) {
        append_row(table, width, model, "", figures, priced);
        if (get_integer(figures, "repairRounds"))
            append_row(table, width, model, REPAIRED, json_object_get(figures, "final"), priced);
    }
    return g_string_free(table, FALSE);
}
