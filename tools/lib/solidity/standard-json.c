#include "standard-json.h"

#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"
#include "config-files.h"

static gboolean lay_source(ProjectConfig *config, const char *name, const json_t *source,
                           json_t *laid, GError **error)
{
    g_autofree char *joined = g_build_filename(config->root, name, NULL),
                    *path = g_canonicalize_filename(joined, "/");
    if (!json_is_string(json_object_get(source, "content")))
        return refuse(error, "%s: the source %s has no content", config->root, name);
    if (!path_within(path, config->root))
        return refuse(error, "%s: the source %s lies outside it", config->root, name);
    g_autofree char *text = text_normalise(get_string(source, "content"));
    json_object_set_new(laid, path, json_string(text));
    g_autofree char *top = g_strndup(name, strcspn(name, "/")),
                    *folder = g_build_filename(config->root, top, NULL);
    if ((*top == '@' || g_str_equal(top, "lib")) && !array_has_string(config->libraries, folder))
        json_array_append_new(config->libraries, json_string(folder));
    return TRUE;
}

ProjectConfig *standard_json_read(const char *path, json_t *laid, GError **error)
{
    static Pattern doubled_braces = { .source = "(?s)^\\s*+\\{(\\{.*\\})\\}\\s*+\\z" };
    g_autofree char *saved = text_read(path, NULL, error);
    if (!saved) return NULL;
    g_autofree char *text = pattern_replace(&doubled_braces, saved, "$1"); /* as Etherscan has it */
    json_auto_t *whole = json_parse(text, strlen(text));
    const json_t *input = json_object_get(whole, "input") ? json_object_get(whole, "input") : whole;
    const json_t *settings = json_object_get(input, "settings");
    if (!has_string(input, "language", "Solidity") || !json_object_get(input, "sources"))
        return refuse_null(error, "%s: not a standard JSON input in Solidity", path);
    g_autoptr(ProjectConfig) config = project_config_at(path, error);
    if (!config) return NULL;
    FOR_EACH_MEMBER (name, source, json_object_get(input, "sources"))
        if (!lay_source(config, name, source, laid, error)) return NULL;
    remappings_add(config->remappings, json_object_get(settings, "remappings"), path);
    json_array_append_new(config->remappings, json_sprintf("/=%s/", path));
    json_array_append_new(config->compilers,
                          json_pack("{sO* sO*}", "version", json_object_get(whole, "solcVersion"),
                                    "settings", settings));
    return g_steal_pointer(&config);
}
