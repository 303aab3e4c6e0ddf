#include "imports.h"

#include "base/files.h"
#include "base/home.h"
#include "solidity.h"

/* The name that solc gives to an import, or NULL if it leaves the library. */
static char *library_name(const char *importer, const char *path)
{
    const char *library = "@openzeppelin/contracts/";
    if (path[0] != '.')
        return g_str_has_prefix(path, library) && !strstr(path, "..") ? g_strdup(path) : NULL;
    if (!g_str_has_prefix(importer, library)) return NULL;
    g_autofree char *folder = g_strconcat("/", importer, "/..", NULL);
    g_autofree char *resolved = g_canonicalize_filename(path, folder);
    return g_str_has_prefix(resolved + 1, library) ? g_strdup(resolved + 1) : NULL;
}

static gboolean add_imports_of(const char *importer, json_t *sources, json_t *added, GError **error)
{
    g_autofree char *packages = home_path("hardhat_test_env/node_modules");
    g_autoptr(GArray) imports = solidity_imports(get_string(sources, importer));
    for (guint i = 0; i < imports->len; i++) {
        g_autofree char *name = library_name(importer, g_array_index(imports, Import, i).path);
        if (!name || !g_str_has_suffix(name, ".sol") || json_object_get(sources, name)) continue;
        g_autofree char *path = g_build_filename(packages, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) continue; /* solc will name it */
        g_autoptr(GString) text = read_bytes(path, error);
        if (!text) return FALSE;
        json_object_set_new(sources, name, json_string(text->str));
        json_array_append_new(added, json_string(name));
    }
    return TRUE;
}

json_t *imports_add_openzeppelin(json_t *sources, GError **error)
{
    json_auto_t *added = json_array();
    json_auto_t *given = json_copy(sources);
    FOR_EACH_MEMBER (name, text, given)
        if (!add_imports_of(name, sources, added, error)) return NULL;
    FOR_EACH_ITEM (name, added)
        if (!add_imports_of(json_string_value(name), sources, added, error)) return NULL;
    return json_incref(added);
}
