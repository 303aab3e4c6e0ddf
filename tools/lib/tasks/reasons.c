#include "reasons.h"

#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"

#define NAME "\\w[\\w.-]*+"

/* Without a list's bullet, and the quotes or stars around a name. */
static char *plain(const char *line)
{
    static Pattern bullet = { .source = "^(?:[-*+]|\xE2\x80\xA2|\\d++[.)])\\s*+"
                                        "(?=[`*\"']*+[A-Za-z_])" };
    static Pattern marks = { .source = "\\G([^:`*\"']*+)[`*\"']++" };
    g_autofree char *bare = pattern_replace(&bullet, line, "");
    return pattern_replace(&marks, bare, "$1");
}

static gboolean is_known(const json_t *known, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return array_has_string(known, lower);
}

/* The names that a line starts with; sets reason to what follows them. Words that only spaces
 * divide are names if they are known, and otherwise begin the reason. */
static GStrv names_in(const char *line, const json_t *known, const char **reason)
{
    static Pattern name = { .source =
                                "\\G(?:^|\\s++(?:and\\s++)?|\\s*+([,;/&])\\s*+(?:and\\s++)?)(" NAME
                                ")" };
    static Pattern list_goes_on = { .source =
                                        "\\G(?:\\s*+(?:[,;/&]|and\\s)\\s*+" NAME ")*+\\s*+:" };
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    gsize length = strlen(line), end = 0;
    for (Match match = { 0 }; pattern_next(&name, line, length, &match); end = match.end[0]) {
        g_autofree char *word = match_text(&match, line, 2);
        if (end && !is_known(known, word) && !pattern_find(&list_goes_on, line, length, end, NULL))
            break;
        g_strv_builder_add(names, word);
    }
    *reason = line + end + strspn(line + end, " \t:#,;-");
    return g_strv_builder_end(names);
}

static gboolean add_line(json_t *reasons, const char *typed, const json_t *known, GError **error)
{
    g_autofree char *line = plain(typed);
    const char *reason = NULL;
    g_auto(GStrv) names = names_in(line, known, &reason);
    if (!*names || !*reason) return refuse(error, "expected a name, a colon and the reason");
    for (char **name = names; *name; name++) {
        g_autofree char *key = known ? g_ascii_strdown(*name, -1) : g_strdup(*name);
        if (known && !is_known(known, key))
            return refuse(error, "Slither has no detector named '%s'", *name);
        json_object_set_new(reasons, key, json_string(reason));
    }
    return TRUE;
}

json_t *reasons_read(const char *path, const char *encoding, const json_t *known, GError **error)
{
    g_autofree char *text = file_exists(path) ? text_read(path, encoding, error) : g_strdup("");
    if (!text) return NULL;
    json_auto_t *reasons = json_object();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        const char *line = g_strstrip(lines[i]);
        g_autoptr(GError) cause = NULL;
        if (!*line || *line == '#' || add_line(reasons, line, known, &cause)) continue;
        refuse(error, "%s: line %d: %s", path, i + 1, cause->message);
        return NULL;
    }
    return json_incref(reasons);
}
