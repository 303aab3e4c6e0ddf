/* Finding the JavaScript, TypeScript and JSON that a file of tests loads. */
#include "mocha.h"

#include "base/files.h"
#include "solidity/solidity.h"

static void blank(char *text, gsize start, gsize end)
{
    for (gsize at = start; at < end; at++)
        if (text[at] != '\n') text[at] = ' ';
}

/* The end of the regular expression that starts at a slash, or that offset if it divides. */
static gsize skip_regex(const char *code, gsize at)
{
    gsize before = at;
    while (before && g_ascii_isspace(code[before - 1])) before--;
    if (before && !strchr("(,=:[!&|?{;>", code[before - 1]) &&
        !(before >= 6 && g_str_has_prefix(code + before - 6, "return")))
        return at;
    gboolean in_class = FALSE;
    for (gsize end = at + 1; code[end] && code[end] != '\n'; end++) {
        if (code[end] == '/' && !in_class) return end + 1;
        if (code[end] == '[' || code[end] == ']') in_class = code[end] == '[';
        if (code[end] == '\\' && code[end + 1]) end++;
    }
    return at;
}

/* The offset of the backtick or of the ${ that ends a template's text. */
static gsize skip_template_text(const char *code, gsize at)
{
    for (; code[at] && code[at] != '`' && !(code[at] == '$' && code[at + 1] == '{'); at++)
        if (code[at] == '\\' && code[at + 1]) at++;
    return at;
}

/* Both start as copies of the text. Comments and plain strings are as in Solidity. */
static void mask(char *bare, char *code)
{
    g_autoptr(GString) open = g_string_new(NULL); /* { for a block, $ for a template's hole */
    for (gsize at = 0, end; code[at]; at = MAX(end, at + 1)) {
        char c = code[at], closed = 0;
        if (c == '{') g_string_append_c(open, c);
        if (c == '}' && open->len) {
            closed = open->str[open->len - 1];
            g_string_truncate(open, open->len - 1);
        }
        end = solidity_skip_quoted(code, at);
        if (c == '`' || closed == '$') {
            end = skip_template_text(code, at + 1);
            blank(code, at + 1, end);
            if (code[end] == '$') g_string_append_c(open, code[end++]);
            if (code[end]) end++;
        } else if (c == '/' && end > at) {
            blank(bare, at, end);
            blank(code, at, end);
        } else {
            if (c == '/') end = skip_regex(code, at);
            blank(code, at + 1, end);
        }
    }
}

static json_t *new_script(const char *text)
{
    g_autofree char *bare = g_strdup(text), *code = g_strdup(text);
    mask(bare, code);
    return json_pack("{ss s{} ss ss}", "text", text, "imports", "bare", bare, "code", code);
}

gboolean script_next(const json_t *script, Pattern *pattern, Match *match)
{
    const json_t *bare = json_object_get(script, "bare");
    while (pattern_next(pattern, json_string_value(bare), json_string_length(bare), match))
        if (get_string(script, "code")[match->start[0]] != ' ') return TRUE;
    return FALSE;
}

/* A path as seen from a file, without needless dots. */
static char *path_from(const char *file, const char *path)
{
    g_autofree char *joined = g_strconcat(file, "/../", path, NULL);
    g_auto(GStrv) parts = g_strsplit(joined, "/", -1);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (char **part = parts; *part; part++) {
        if (g_str_equal(*part, "..") && kept->len && !g_str_equal(kept->pdata[kept->len - 1], ".."))
            g_ptr_array_remove_index(kept, kept->len - 1);
        else if (**part && !g_str_equal(*part, "."))
            g_ptr_array_add(kept, *part);
    }
    g_ptr_array_add(kept, NULL);
    return g_strjoinv("/", (char **)kept->pdata);
}

typedef struct {
    const Suite *suite;
    gboolean of_a_task; /* whose tests load only its files, so that its copy behaves the same */
    gboolean hidden;
} Search;

static gboolean exists(const Search *search, const char *name)
{
    static Pattern loadable = { .source = "\\.(?:[cm]?[jt]s|json)\\z" };
    static Pattern of_hidden = { .source = "^hidden(?:/|\\.[jt]s\\z)" };
    if (!pattern_test(&loadable, name)) return FALSE;
    if (search->of_a_task)
        return json_object_get(search->suite->files, name) &&
               (search->hidden || !pattern_test(&of_hidden, name));
    g_autofree char *path = g_build_filename(search->suite->folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static char *find_file(const Search *search, const char *path)
{
    static const char *const endings[] = { "",     ".js",   ".ts",       ".cjs",      ".cts",
                                           ".mjs", ".json", "/index.js", "/index.ts", NULL };
    static Pattern compiled = { .source = "(\\.[cm]?)js\\z" };
    for (const char *const *ending = endings; *ending; ending++) {
        g_autofree char *name = g_strconcat(path, *ending + (!*path && **ending == '/'), NULL);
        if (exists(search, name)) return g_steal_pointer(&name);
    }
    /* TypeScript imports x.ts by the name that it will have once compiled. */
    g_autofree char *source = pattern_replace(&compiled, path, "$1ts");
    return exists(search, source) ? g_steal_pointer(&source) : NULL;
}

/* A set's helpers are among the task's own, and hidden/ lies over the context. */
static char *resolve(const Search *search, const char *from, const char *written)
{
    g_autofree char *path = path_from(from, written);
    char *name = find_file(search, path);
    if (name || !search->of_a_task) return name;
    if (g_str_has_prefix(path, "../helpers")) return find_file(search, path + strlen("../"));
    if (!g_str_has_prefix(path, "hidden/")) return NULL;
    g_autofree char *below = g_strconcat("context/", path + strlen("hidden/"), NULL);
    return find_file(search, below);
}

static char *text_of(const Search *search, const char *name, GError **error)
{
    if (search->of_a_task) return g_strdup(get_string(search->suite->files, name));
    g_autofree char *path = g_build_filename(search->suite->folder, name, NULL);
    return text_read(path, NULL, error);
}

/* A file that is missing is left to the worker: an import of types alone is never run. */
json_t *scripts_read(const Suite *suite, GError **rejection)
{
    static Pattern load = { .source = "\\b(?:require\\s*+\\(|import\\s*+\\(?|from)\\s*+"
                                      "[\"'`](\\.\\.?(?:/[^\"'`\\n]*+)?)[\"'`]" };
    g_autofree char *entry = g_filename_display_basename(suite->file);
    const Search search = { suite, json_object_get(suite->files, entry) != NULL,
                            g_str_has_prefix(entry, "hidden.") };
    json_auto_t *scripts = json_pack("{so}", entry, new_script(suite->source));
    json_auto_t *queue = json_pack("[s]", entry);
    FOR_EACH_ITEM (from, queue) {
        json_t *script = json_object_get(scripts, json_string_value(from));
        for (Match match = { 0 }; script_next(script, &load, &match);) {
            g_autofree char *written = match_text(&match, get_string(script, "bare"), 1),
                            *name = resolve(&search, json_string_value(from), written);
            if (!name) continue;
            json_object_set_new(json_object_get(script, "imports"), written, json_string(name));
            if (json_object_get(scripts, name)) continue;
            g_autofree char *text = text_of(&search, name, rejection);
            if (!text) return NULL;
            json_object_set_new(scripts, name, new_script(text));
            json_array_append_new(queue, json_string(name));
        }
    }
    return json_incref(scripts);
}
