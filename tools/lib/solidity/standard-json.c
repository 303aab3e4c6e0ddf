#include "standard-json.h"

#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"
#include "config-files.h"

gboolean is_standard_json(const char *path)
{
    static Pattern json = { .source = "(?i)\\.json\\z" };
    return pattern_test(&json, path) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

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
    if ((*top == '@' || g_str_equal(top, "lib") || g_str_equal(top, "npm")) &&
        !array_has_string(config->libraries, folder))
        json_array_append_new(config->libraries, json_string(folder));
    return TRUE;
}

/* Etherscan wraps an input in a second pair of braces. */
static json_t *parse_input(const char *saved, json_error_t *cause)
{
    static Pattern doubled_braces = { .source = "(?s)^\\s*+\\{(\\{.*\\})\\}\\s*+\\z" };
    g_autofree char *text = pattern_replace(&doubled_braces, saved, "$1");
    return json_loads(text, 0, cause);
}

/* Its answer to getsourcecode holds an input, the sources of one, or one flat source. */
static json_t *input_of_explorer(const json_t *contract)
{
    const char *code = get_string(contract, "SourceCode"),
               *compiler = get_string(contract, "CompilerVersion");
    json_t *input = parse_input(code, NULL);
    if (!input) input = json_pack("{s{ss}}", "Flat.sol", "content", code);
    if (!json_object_get(input, "sources"))
        input = json_pack("{ss so}", "language", "Solidity", "sources", input);
    if (*compiler == 'v')
        json_object_set_new(input, "solcVersion",
                            json_stringn(compiler + 1, strcspn(compiler + 1, "+-")));
    return input;
}

ProjectConfig *standard_json_read(const char *path, json_t *laid, GError **error)
{
    g_autofree char *text = text_read(path, NULL, error);
    if (!text) return NULL;
    json_error_t cause;
    json_auto_t *saved = parse_input(text, &cause);
    if (!saved) return refuse_null(error, "%s: line %d: %s", path, cause.line, cause.text);
    const json_t *contract = json_array_get(json_object_get(saved, "result"), 0);
    json_auto_t *whole = contract ? input_of_explorer(contract) : json_incref(saved);
    const json_t *input = json_object_get(whole, "input") ? json_object_get(whole, "input") : whole;
    const json_t *settings = json_object_get(input, "settings");
    if (!has_string(input, "language", "Solidity") || !json_object_get(input, "sources"))
        return refuse_null(error, "%s: expected sources, and \"language\": \"Solidity\"", path);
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
