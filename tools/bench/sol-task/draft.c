#include "draft.h"

#include "base/pattern.h"
#include "base/text.h"
#include "settings.h"
#include "solidity/outline.h"
#include "solidity/selection.h"
#include "solidity/solidity.h"

const char *draft_tests_name(const GPtrArray *tests)
{
    return ((TestFile *)tests->pdata[0])->scripts ? "hidden.js" : "hidden.t.sol";
}

/* Foundry no longer runs testFail functions, and in older projects they test every refusal. Each
 * becomes a test that calls itself, and expects a revert. */
static json_t *with_failing_tests_revived(const char *text)
{
    static Pattern failing = { .source = "\\bfunction\\s++testFail(\\w*+\\s*+\\([^()]*+\\)"
                                         "(?:(?!\\b(?:view|pure|returns)\\b)[^{;])*+\\{)" };
    g_autofree char *revived = pattern_replace(
        &failing, text,
        "function testMustRevert$1 if (msg.sender != address(this)) { (bool returned, ) = "
        "address(this).call(msg.data); require(!returned, \"it did not revert\"); return; }");
    return json_string(revived);
}

static gboolean add_file(json_t *files, const Survey *survey, const char *folder, const char *path,
                         json_t *text, GError **error)
{
    const char *name = survey_name(survey, path);
    if (!name) return refuse(error, "it needs %s, which lies outside the project", path);
    g_autofree char *key = g_build_filename(folder, name, NULL);
    json_object_set(files, key, text);
    return TRUE;
}

static char *loader_of(const Survey *survey, const GPtrArray *tests)
{
    gboolean mocha = ((TestFile *)tests->pdata[0])->scripts != NULL;
    GString *out = g_string_new(mocha ? "" : "// SPDX-License-Identifier: UNLICENSED\n");
    g_string_append(out, "// The project's own tests, which are in hidden/.\n");
    FOR_EACH (const TestFile, test, tests) {
        json_auto_t *name =
            json_sprintf("%s%s", mocha ? "./hidden/" : "../", survey_name(survey, test->path));
        g_autofree char *quoted = json_text(name);
        if (mocha)
            g_string_append_printf(out, "require(%s);\n", quoted);
        else
            g_string_append_printf(out, "import %s as Tests%u;\n", quoted, test_index + 1);
    }
    return g_string_free(out, FALSE);
}

static gboolean tests_mention(const json_t *files, const char *text)
{
    FOR_EACH_MEMBER (name, code, files)
        if (g_str_has_prefix(name, "hidden/") && strstr(json_string_value(code), text)) return TRUE;
    return FALSE;
}

/* No model could guess these, and they went with the bodies. */
static void append_messages(GString *prompt, const char *source, const char *skeleton,
                            const json_t *files)
{
    json_auto_t *messages = json_object();
    for (gsize at = 0, end = 0; source[at]; at = end) {
        end = MAX(solidity_skip_quoted(source, at), at + 1);
        if (source[at] == '/' || end - at < strlen("'abc'")) continue;
        g_autofree char *literal = g_strndup(source + at, end - at),
                        *inside = g_strndup(source + at + 1, end - at - 2);
        if (!strstr(skeleton, literal) && tests_mention(files, inside))
            json_object_set(messages, literal, json_true());
    }
    if (json_object_size(messages))
        g_string_append(prompt, "\nWhere they apply, use these messages:\n\n");
    FOR_EACH_MEMBER (literal, mark, messages) g_string_append_printf(prompt, "- %s\n", literal);
}

static void add_prompt(json_t *files, const char *place, const char *source)
{
    g_autofree char *outline = g_strchomp(outline_to_fill(source)),
                    *skeleton = g_strconcat(outline, "\n", NULL);
    g_autofree char *fenced = text_fenced("solidity", skeleton);
    g_autoptr(GString) prompt = g_string_new(NULL);
    g_string_printf(prompt,
                    "This is `%s` of a Solidity project, with its functions' bodies removed. Write "
                    "them, as its "
                    "comments and names describe.\n\n%s",
                    place, fenced);
    append_messages(prompt, source, skeleton, files);
    json_object_update_new(files, json_pack("{ss ss ss}", "prompt.md", prompt->str, "skeleton.sol",
                                            skeleton, "reference.sol", source));
}

json_t *draft_task(const Survey *survey, const char *target, const char *name,
                   const GPtrArray *tests, GError **error)
{
    const Project *project = survey->project;
    json_auto_t *files = json_object();
    json_auto_t *entry = json_pack("[s]", target);
    json_auto_t *imported = project_closure(project, entry);
    json_auto_t *sources = json_copy(imported);
    FOR_EACH (const TestFile, test, tests) {
        json_object_update(sources, test->sources);
        FOR_EACH_MEMBER (path, text, test->scripts)
            if (!add_file(files, survey, "hidden", path, text, error)) return NULL;
    }
    /* An agent is shown the context, so mocks and the tests' own code are kept out of it. */
    FOR_EACH_MEMBER (path, distance, sources) {
        gboolean hidden = project_is_test(project, path) && !json_object_get(imported, path);
        json_t *own = json_object_get(project->texts, path);
        json_auto_t *text =
            hidden ? with_failing_tests_revived(json_string_value(own)) : json_incref(own);
        if (!g_str_equal(path, target) &&
            !add_file(files, survey, hidden ? "hidden" : "context", path, text, error))
            return NULL;
    }
    g_autofree char *settings = settings_as_toml(survey, target, sources, error),
                    *loader = loader_of(survey, tests);
    if (!settings) return NULL;
    const char *place = survey_name(survey, target);
    g_autofree char *usual = g_strdup_printf("src/%s.sol", name);
    json_object_update_new(
        files,
        json_pack("{ss ss so*}", "context/foundry.toml", settings, draft_tests_name(tests), loader,
                  "path.txt", g_str_equal(place, usual) ? NULL : json_sprintf("%s\n", place)));
    add_prompt(files, place, get_string(project->texts, target));
    return json_incref(files);
}
