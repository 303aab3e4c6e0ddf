#include "config-files.h"

#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "base/text.h"

/* A TOML file is read once for each content: starting Node would cost a sample more than its tests.
 */
static char *reading_of(const char *path, GError **error)
{
    g_autofree char *reader = home_path("tools/workers/read-config.js"), *text = NULL;
    g_autoptr(GString) toml = g_str_has_suffix(path, ".toml") ? read_bytes(path, NULL) : NULL;
    g_autoptr(GString) program = toml ? read_bytes(reader, NULL) : NULL;
    g_autofree char *hash = program ? text_sha256(g_string_append(toml, program->str)->str) : NULL;
    g_autofree char *name = g_strconcat("config-", hash, NULL),
                    *kept = hash ? runtime_path(name, NULL) : NULL;
    if (kept && g_file_get_contents(kept, &text, NULL, NULL)) return g_steal_pointer(&text);
    text = process_output((const char *[]){ "node", reader, path, NULL }, error);
    if (kept && text) write_text(kept, text, NULL);
    return g_steal_pointer(&text);
}

json_t *config_file_read(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = reading_of(path, &cause);
    json_t *settings = text ? json_parse(text, strlen(text)) : NULL;
    return settings
               ? settings
               : refuse_null(error, "%s: %s", path, cause ? cause->message : "gives no settings");
}

char *config_folder(const ProjectConfig *config, const json_t *setting, const char *usual)
{
    const char *name = json_string_value(setting);
    return g_canonicalize_filename(name ? name : usual, config->root);
}

void remappings_add(json_t *remappings, const json_t *setting, const char *folder)
{
    FOR_EACH_ITEM (item, setting) remappings_add(remappings, item, folder);
    g_auto(GStrv) lines =
        g_strsplit(json_is_string(setting) ? json_string_value(setting) : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        char *target = strchr(g_strstrip(*line), '=');
        if (!target) continue;
        *target++ = '\0';
        g_autofree char *path = g_canonicalize_filename(target, folder);
        gboolean is_folder = g_str_has_suffix(*line, "/") || g_str_has_suffix(target, "/");
        json_array_append_new(remappings,
                              json_sprintf("%s=%s%s", *line, path, is_folder ? "/" : ""));
    }
}

gboolean remappings_add_file(json_t *remappings, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "remappings.txt", NULL);
    g_autofree char *text = file_exists(path) ? text_read(path, NULL, error) : g_strdup("");
    json_auto_t *lines = json_string(text);
    remappings_add(remappings, lines, folder);
    return text != NULL;
}
