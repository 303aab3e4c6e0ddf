#include "foundry-build.h"

#include "base/files.h"
#include "base/home.h"
#include "base/pattern.h"
#include "base/slots.h"
#include "graders/solc.h"
#include "prune.h"
#include "solidity/imports.h"

#include <unistd.h>

enum { MAX_MESSAGES = 3, MAX_MESSAGE_BYTES = 600 };

#define STAND_IN "solassay/SolassayVm.sol"

Closure closure_of(const Suite *suite, const char *entry, GError **error)
{
    json_auto_t *entries = json_pack("[s]", entry);
    Closure closure = { .remappings = json_array() };
    closure.texts = task_project_sources(suite->project, entries, closure.remappings, error);
    if (!closure.texts || suite->project->has_context) return closure;
    json_auto_t *added = imports_add_openzeppelin(closure.texts, error);
    if (!added) g_clear_pointer(&closure.texts, json_decref);
    return closure;
}

void closure_clear(Closure *closure)
{
    json_decref(closure->texts);
    json_decref(closure->remappings);
}

json_t *own_source(const char *file, GError **error)
{
    g_autofree char *relative = g_strconcat("hardhat_test_env/workers/", file, NULL);
    g_autofree char *path = home_path(relative), *text = text_read(path, NULL, error);
    return json_string(text);
}

gboolean closure_prepare(const Suite *suite, Closure *closure, GError **error)
{
    static Pattern call = {
        .source = "(?<![\\w$.])(?i:\\w*?(?:vm|cheat)\\w*+)(?:\\([\\w.]*+\\))?\\s*+"
                  "\\.(deployCode|createFork|createSelectFork|rpc|skip)(?=\\s*+\\()"
    };
    static Pattern named = { .source =
                                 "\\.(?:deployCode|createFork|createSelectFork|rpc|skip)\\b" };
    prune_forge_std(closure->texts);
    gboolean needed = FALSE;
    FOR_EACH_MEMBER (name, value, closure->texts) {
        const char *text = json_string_value(value);
        if (g_str_equal(name, suite->project->place) || !pattern_test(&named, text)) continue;
        g_autofree char *turned = pattern_replace(&call, text, "SolassayVm.$1");
        if (g_str_equal(turned, text)) continue;
        json_object_set_new(
            closure->texts, name,
            json_sprintf("%s\nimport {SolassayVm} from \"" STAND_IN "\";\n", turned));
        needed = TRUE;
    }
    return !needed ||
           json_object_set_new(closure->texts, STAND_IN, own_source("SolassayVm.sol", error)) == 0;
}

static json_t *artifact_of(Slice source, Slice name, Slice contract, const char *version)
{
    Slice abi = slice_member(contract, "abi"), evm = slice_member(contract, "evm");
    Slice made = slice_member(evm, "bytecode"), kept = slice_member(evm, "deployedBytecode");
    return json_pack("{s{so so ss} s{ss% so so so so}}", "id", "name", slice_parse(name), "source",
                     slice_parse(source), "solcVersion", version, "contract", "abi", abi.start,
                     abi.length, "bytecode", slice_parse(slice_member(made, "object")),
                     "linkReferences", slice_parse(slice_member(made, "linkReferences")),
                     "deployedBytecode", slice_parse(slice_member(kept, "object")),
                     "deployedLinkReferences", slice_parse(slice_member(kept, "linkReferences")));
}

json_t *artifacts_in(Slice contracts, const char *version)
{
    json_t *artifacts = json_array();
    for (Slice source, file; slice_next_member(&contracts, &source, &file);)
        for (Slice name, contract; slice_next_member(&file, &name, &contract);)
            json_array_append_new(artifacts, artifact_of(source, name, contract, version));
    return artifacts;
}

static json_t *artifact_parts(void)
{
    return json_pack("[sssss]", "abi", "evm.bytecode.object", "evm.bytecode.linkReferences",
                     "evm.deployedBytecode.object", "evm.deployedBytecode.linkReferences");
}

/* Takes selection. */
static json_t *input_of(const Suite *suite, const Closure *closure, json_t *selection)
{
    json_t *sources = json_object();
    FOR_EACH_MEMBER (name, text, closure->texts)
        json_object_set_new(sources, name, json_pack("{sO}", "content", text));
    json_t *settings = json_pack("{s{so} sO*}", "outputSelection", "*", selection, "remappings",
                                 closure->remappings);
    for (const char **key = (const char *[]){ "optimizer", "viaIR", "evmVersion", NULL }; *key;
         key++)
        copy_member(settings, suite->compiler.settings, *key);
    return json_pack("{ss so so}", "language", "Solidity", "sources", sources, "settings",
                     settings);
}

/* Nothing of the hidden tests is quoted, nor a file that they may have brought. */
static void append_message(GString *text, const Suite *suite, const json_t *message)
{
    const char *file = get_string(json_object_get(message, "sourceLocation"), "file");
    gboolean quoted = !g_str_equal(suite->entry, "test/hidden.t.sol") &&
                      (g_str_equal(file, suite->entry) ||
                       g_str_equal(file, suite->project->place) || !strchr(file, '/'));
    g_autofree char *whole =
        quoted ? g_strdup(get_string(message, "formattedMessage"))
               : g_strdup_printf("%s: %s%s%s", get_string(message, "type"),
                                 get_string(message, "message"), *file ? "\n --> " : "", file);
    g_autofree char *start =
        g_utf8_make_valid(whole, (gssize)MIN(strlen(whole), MAX_MESSAGE_BYTES));
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", g_strchomp(start));
}

static Job *compile(const Suite *suite, const json_t *input, GError **rejection, GError **error)
{
    g_autoptr(Job) job = solc_run(suite->compiler.native, suite->compiler.version, input,
                                  &suite->limits, suite->subject, error);
    if (!job) return NULL;
    if (job->stopped) return refuse_null(rejection, "solc was stopped: %s", job->stopped);
    json_auto_t *messages = slice_parse(slice_member(job->answer, "errors"));
    g_autoptr(GString) errors = g_string_new(NULL);
    int count = 0;
    FOR_EACH_ITEM (message, messages)
        if (has_string(message, "severity", "error") && count++ < MAX_MESSAGES)
            append_message(errors, suite, message);
    return count ? refuse_null(rejection, "%s", errors->str) : g_steal_pointer(&job);
}

static json_t *compile_artifacts(const Suite *suite, const json_t *input, GError **rejection,
                                 GError **error)
{
    g_autoptr(Job) job = compile(suite, input, rejection, error);
    return job ? artifacts_in(slice_member(job->answer, "contracts"), suite->compiler.version)
               : NULL;
}

static json_t *compile_once(const Suite *suite, const json_t *input, gboolean lasting,
                            GError **rejection, GError **error)
{
    g_autofree char *toolchain = toolchain_state(WORKER_SOLC, error);
    if (!toolchain) return NULL;
    json_auto_t *identity = json_pack("[Oss?ss]", input, suite->compiler.version,
                                      suite->compiler.native, toolchain, SOLASSAY_VERSION);
    g_autofree char *hash = json_sha256(identity);
    g_autofree char *name = g_strdup_printf("artifacts-%s.json", hash);
    g_autofree char *passing = runtime_path(name, error), *kept = home_cache_path("compiled");
    if (!passing) return NULL;
    g_autofree char *path = lasting ? g_build_filename(kept, name, NULL) : g_strdup(passing);
    g_autofree char *lock_path = g_strconcat(passing, ".lock", NULL), *text = NULL;
    int lock = lock_file(lock_path, error);
    if (lock < 0) return NULL;
    gsize length = 0;
    json_t *artifacts =
        g_file_get_contents(path, &text, &length, NULL) ? json_parse(text, length) : NULL;
    if (!artifacts && (artifacts = compile_artifacts(suite, input, rejection, error)) &&
        !record_write(path, artifacts, error))
        g_clear_pointer(&artifacts, json_decref);
    close(lock);
    return artifacts;
}

json_t *artifacts_of(const Suite *suite, const Closure *closure, GError **rejection, GError **error)
{
    json_auto_t *input = input_of(suite, closure, json_pack("{so}", "*", artifact_parts()));
    return json_object_get(closure->texts, suite->project->place)
               ? compile_artifacts(suite, input, rejection, error)
               : compile_once(suite, input, FALSE, rejection, error);
}

json_t *artifacts_afresh(const Suite *suite, const Closure *closure, GError **rejection,
                         GError **error)
{
    json_auto_t *input = input_of(suite, closure, json_pack("{so}", "*", artifact_parts()));
    return compile_artifacts(suite, input, rejection, error);
}

json_t *artifacts_to_keep(const Suite *suite, const Closure *closure, GError **error)
{
    json_auto_t *input = input_of(suite, closure, json_pack("{so}", "*", artifact_parts()));
    return compile_once(suite, input, TRUE, error, error);
}

json_t *artifacts_of_trap(const Suite *suite, GError **error)
{
    g_auto(Closure) closure = {
        json_pack("{so}", "solassay/Trap.sol", own_source("Trap.sol", error)), NULL
    };
    return closure.texts ? artifacts_of(suite, &closure, error, error) : NULL;
}

static gboolean was_compiled_from(const Suite *suite, const Closure *closure)
{
    Slice input = slice_member(slice_of(suite->compilation), "input");
    json_auto_t *sources = slice_parse(slice_member(input, "sources"));
    FOR_EACH_MEMBER (name, text, closure->texts)
        if (!json_equal(text, json_object_get(json_object_get(sources, name), "content")))
            return FALSE;
    return TRUE;
}

char *output_for_reply(const Suite *suite, const Closure *closure, GError **rejection,
                       GError **error)
{
    if (was_compiled_from(suite, closure)) {
        Slice output = slice_member(slice_of(suite->compilation), "output");
        return g_strndup(output.start, output.length);
    }
    json_auto_t *input =
        input_of(suite, closure, json_pack("{s[s] so}", "", "ast", "*", artifact_parts()));
    g_autoptr(Job) job = compile(suite, input, rejection, error);
    return job ? g_strndup(job->answer.start, job->answer.length) : NULL;
}
