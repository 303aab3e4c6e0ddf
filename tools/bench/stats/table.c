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
};

#define REPAIRED " (repaired)"

static void append_row(GString *table, int width, const char *model, const char *note,
                       const json_t *figures)
{
    g_autofree char *name = text_printable(model), *label = g_strconcat(name, note, NULL);
    g_string_append_printf(table, "%-*s", width, label);
    for (gsize i = 0; i < G_N_ELEMENTS(COLUMNS); i++) {
        const json_t *group =
            COLUMNS[i].group ? json_object_get(figures, COLUMNS[i].group) : figures;
        g_string_append_printf(table, "  %*lld", (int)strlen(COLUMNS[i].title),
                               get_integer(group, COLUMNS[i].key));
    }
    g_string_append_c(table, '\n');
}

char *table_of(const json_t *stats)
{
    int width = (int)strlen("model");
    FOR_EACH_MEMBER (model, figures, stats)
        width = MAX(width, (int)(strlen(model) +
                                 (get_integer(figures, "repairRounds") ? strlen(REPAIRED) : 0)));
    GString *table = g_string_new(NULL);
    g_string_append_printf(table, "%-*s", width, "model");
    for (gsize i = 0; i < G_N_ELEMENTS(COLUMNS); i++)
        g_string_append_printf(table, "  %s", COLUMNS[i].title);
    g_string_append_c(table, '\n');
    FOR_EACH_MEMBER (model, figures, stats) {
        append_row(table, width, model, "", figures);
        if (get_integer(figures, "repairRounds"))
            append_row(table, width, model, REPAIRED, json_object_get(figures, "final"));
    }
    return g_string_free(table, FALSE);
}
