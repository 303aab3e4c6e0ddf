#include "reasons.h"

#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"

#define NAME "\\w[\\w.-]*+"
/* With the brackets that touch it, even if they are not closed. */
#define SCOPED_NAME NAME "(?:\\([^():]*+\\)?)?+"
#define FUNCTION "[A-Za-z_$][\\w$]*+"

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
    g_autofree char *lower = g_ascii_strdown(name, (gssize)strcspn(name, "("));
    return array_has_string(known, lower);
}

/* The names that a line starts with; sets reason to what follows them. Words that only spaces
 * divide are names if they are known, and otherwise begin the reason. */
static GStrv names_in(const char *line, const json_t *known, const char **reason)
{
    static Pattern name = {
        .source = "\\G(?:^|\\s++(?:and\\s++)?|\\s*+([,;/&])\\s*+(?:and\\s++)?)(" SCOPED_NAME ")"
    };
    static Pattern list_goes_on = { .source = "\\G(?:\\s*+(?:[,;/&]|and\\s)\\s*+" SCOPED_NAME
                                              ")*+\\s*+:" };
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

static gboolean add_functions(json_t *reasons, const char *detector, const char *brackets,
                              const char *reason, GError **error)
{
    static Pattern identifier = { .source = "^" FUNCTION "\\z" };
    if (!g_str_has_suffix(brackets, ")"))
        return *reason == '('
                   ? refuse(error, "%s: name a function without its parameters", detector)
                   : refuse(error, "%s: the bracket is not closed", detector);
    g_autofree char *list = g_strndup(brackets + 1, strlen(brackets) - 2);
    g_auto(GStrv) functions = g_strsplit(g_strstrip(list), ",", -1);
    if (!*functions)
        return refuse(error, "%s: the brackets name no function; leave them out to cover all",
                      detector);
    for (char **function = functions; *function; function++) {
        if (!pattern_test(&identifier, g_strstrip(*function)))
            return refuse(error, "%s: '%s' is not a function's name; expected %s(one, another)",
                          detector, *function, detector);
        g_autofree char *key = g_strdup_printf("%s(%s)", detector, *function);
        json_object_set_new(reasons, key, json_string(reason));
    }
    return TRUE;
}

static gboolean add_line(json_t *reasons, const char *typed, const json_t *known, const char *where,
                         GError **error)
{
    /* Not a remark such as (Medium), nor one of several words. */
    static Pattern loose_list = { .source = "^\\((?=[a-z_])" FUNCTION "(?:,\\s*+" FUNCTION
                                            ")*+\\)\\s*+:" };
    g_autofree char *line = plain(typed);
    const char *reason = NULL;
    g_auto(GStrv) names = names_in(line, known, &reason);
    for (char **name = names; *name; name++) {
        const char *brackets = *name + (known ? strcspn(*name, "(") : strlen(*name));
        g_autofree char *key = known ? g_ascii_strdown(*name, brackets - *name) : g_strdup(*name);
        if (known && !is_known(known, key) && *reason)
            return refuse(error, "Slither has no detector named '%.*s'", (int)strlen(key), *name);
        if (!*brackets)
            json_object_set_new(reasons, key, json_string(reason));
        else if (!add_functions(reasons, key, brackets, reason, error))
            return FALSE;
    }
    if (!*names || !*reason) return refuse(error, "expected a name, a colon and the reason");
    if (known && pattern_test(&loose_list, reason))
        warning("%s: brackets after a space are part of the reason, so the line covers every "
                "function; remove the space to cover only those named",
                where);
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
        g_autofree char *where = g_strdup_printf("%s: line %d", path, i + 1);
        if (!*line || *line == '#' || add_line(reasons, line, known, where, &cause)) continue;
        refuse(error, "%s: %s", where, cause->message);
        return NULL;
    }
    return json_incref(reasons);
}
