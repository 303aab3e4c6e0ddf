#include "compiler.h"

#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"
#include "solc.h"
#include "solidity/imports.h"
#include "solidity/pragma.h"

enum { MAX_REPORTED_ERRORS = 50, MAX_MESSAGE_CHARACTERS = 2000, CHAIN_TREE_DEPTH = 120 };

static void drop_empty(char **setting)
{
    if (*setting && !**setting) g_clear_pointer(setting, g_free);
}

gboolean compiler_check(Compiler *compiler, GError **error)
{
    drop_empty(&compiler->version);
    drop_empty(&compiler->native);
    drop_empty(&compiler->imports);
    drop_empty(&compiler->optimize);
    drop_empty(&compiler->via_ir);
    if (g_strcmp0(compiler->optimize, "no") == 0) g_clear_pointer(&compiler->optimize, g_free);
    if (compiler->optimize &&
        !g_ascii_string_to_unsigned(compiler->optimize, 10, 0, G_MAXUINT32, NULL, NULL))
        return refuse_usage(error, "OPTIMIZE=%s: expected the optimizer's runs, such as 200, or no",
                            compiler->optimize);
    if (compiler->via_ir &&
        !g_strv_contains((const char *[]){ "yes", "no", NULL }, compiler->via_ir))
        return refuse_usage(error, "VIA_IR=%s: expected yes or no", compiler->via_ir);
    if (compiler->version && !g_str_equal(compiler->version, "auto") &&
        solc_version_number(compiler->version) < 0)
        return refuse_usage(error, "SOLC_VERSION=%s: expected a version such as 0.8.25, or auto",
                            compiler->version);
    if (compiler->imports && !g_str_equal(compiler->imports, "openzeppelin"))
        return refuse_usage(error, "IMPORTS=%s: the only library is openzeppelin",
                            compiler->imports);
    return compiler->native || !compiler->version || g_str_equal(compiler->version, "auto") ||
           solc_can_be_had(compiler->version, error);
}

char *compiler_version(const Compiler *compiler, GError **error)
{
    if (compiler->native) return solc_native_version(compiler->native, error);
    return compiler->version ? g_strdup(compiler->version) : toolchain_npm_version("solc", error);
}

/* As Foundry does, a fork that the compiler is too old for gives way to the compiler's own. */
static gboolean knows_fork(const char *version, const char *fork)
{
    const char *const since[][2] = { { "berlin", "0.8.5" },  { "london", "0.8.7" },
                                     { "paris", "0.8.18" },  { "shanghai", "0.8.20" },
                                     { "cancun", "0.8.24" }, { "prague", "0.8.27" },
                                     { "osaka", "0.8.29" } };
    for (gsize i = 0; i < G_N_ELEMENTS(since); i++)
        if (g_ascii_strcasecmp(fork, since[i][0]) == 0)
            return solc_version_number(version) >= solc_version_number(since[i][1]);
    return TRUE;
}

static void add_choices(json_t *settings, const Compiler *compiler, const char *version)
{
    /* Hardhat's chain is Cancun. */
    const char *fork = *get_string(compiler->settings, "evmVersion")
                           ? get_string(compiler->settings, "evmVersion")
                           : "cancun";
    if (knows_fork(version, fork)) json_object_set_new(settings, "evmVersion", json_string(fork));
    copy_member(settings, compiler->settings, "optimizer");
    copy_member(settings, compiler->settings, "viaIR");
    if (compiler->settings) return;
    if (compiler->optimize)
        json_object_set_new(settings, "optimizer",
                            json_pack("{sb sI}", "enabled", 1, "runs",
                                      (json_int_t)g_ascii_strtoll(compiler->optimize, NULL, 10)));
    if (g_strcmp0(compiler->via_ir, "yes") == 0) json_object_set(settings, "viaIR", json_true());
}

static json_t *standard_input(const json_t *sources, const json_t *remappings,
                              const Compiler *compiler, const char *version)
{
    json_t *contents = json_object();
    FOR_EACH_MEMBER (name, text, sources)
        json_object_set_new(contents, name, json_pack("{sO}", "content", text));
    /* Only what Slither and Hardhat read: the rest of "evm.bytecode" is far larger. */
    json_t *settings = json_pack(
        "{s{sbsi} s{s{s[s] s[sssssssssss]}}}", "optimizer", "enabled", 0, "runs", 200,
        "outputSelection", "*", "", "ast", "*", "abi", "evm.methodIdentifiers",
        "evm.bytecode.opcodes", "evm.deployedBytecode.opcodes", "evm.bytecode.object",
        "evm.bytecode.sourceMap", "evm.bytecode.linkReferences", "evm.deployedBytecode.object",
        "evm.deployedBytecode.sourceMap", "evm.deployedBytecode.linkReferences",
        "evm.deployedBytecode.immutableReferences");
    add_choices(settings, compiler, version);
    if (json_array_size(remappings)) json_object_set(settings, "remappings", (json_t *)remappings);
    return json_pack("{ss so so}", "language", "Solidity", "sources", contents, "settings",
                     settings);
}

static const char *cause_of(const json_t *error)
{
    /* Other messages may quote the word, or advise a pragma. */
    static Pattern about_a_pragma = {
        .source =
            "^(?:Source file requires different compiler|(?:Invalid|Unknown|Found) "
            "(?:version )?pragma|Token incompatible with Solidity parser as part of pragma"
            "|Expected either \"pragma abicoder|ABI coder (?:v1 )?has already been selected"
            "|(?:Empty e|Unsupported e|Duplicate e|E)xperimental feature name|Stray arguments)"
    };
    const char *type = get_string(error, "type"), *message = get_string(error, "message");
    if (pattern_test(&about_a_pragma, message)) return "pragma";
    if (g_str_has_prefix(message, "Source \"") || g_str_has_prefix(message, "Import path"))
        return "import";
    if (g_str_equal(type, "ParserError") || g_str_equal(type, "SyntaxError")) return "syntax";
    if (g_str_equal(type, "TypeError") || g_str_equal(type, "DeclarationError")) return "type";
    return "other";
}

static char *abridged(const char *message)
{
    g_autofree char *start = g_strndup(message, MAX_MESSAGE_CHARACTERS);
    return g_strchomp(text_printable_lines(start));
}

/* Adds "errors", "stderr" and, from the first error, "cause". */
static void add_messages(json_t *record, const json_t *messages)
{
    json_t *errors = json_array();
    g_autoptr(GString) failures = g_string_new(NULL);
    g_autoptr(GString) warnings = g_string_new(NULL);
    FOR_EACH_ITEM (message, messages) {
        g_autofree char *full = abridged(get_string(message, "formattedMessage"));
        g_autofree char *brief = abridged(get_string(message, "message"));
        if (!has_string(message, "severity", "error")) {
            if (message_index < MAX_REPORTED_ERRORS)
                g_string_append_printf(warnings, "%s\n\n", full);
        } else if (json_array_size(errors) < MAX_REPORTED_ERRORS) {
            if (!failures->len)
                json_object_set_new(record, "cause", json_string(cause_of(message)));
            g_string_append_printf(failures, "%s\n\n", full);
            json_array_append_new(errors, json_pack("{ss ss}", "type", get_string(message, "type"),
                                                    "message", brief));
        }
    }
    json_object_set_new(record, "errors", errors);
    json_object_set_new(record, "stderr",
                        json_string(failures->len ? failures->str : warnings->str));
}

/* Bytes of deployed code, by the name of each contract outside the libraries. */
static json_t *code_sizes(Slice output, const json_t *sources, const json_t *libraries)
{
    json_t *sizes = json_object();
    Slice files = slice_member(output, "contracts");
    FOR_EACH_MEMBER (file, text, sources) {
        if (!libraries || array_has_string(libraries, file)) continue;
        Slice contracts = slice_member(files, file);
        for (Slice key, contract; slice_next_member(&contracts, &key, &contract);) {
            Slice deployed = slice_member(slice_member(contract, "evm"), "deployedBytecode");
            json_int_t quoted_digits = (json_int_t)slice_member(deployed, "object").length;
            json_object_setn_new(sizes, key.start + 1, key.length - 2,
                                 json_integer(MAX(quoted_digits - 2, 0) / 2));
        }
    }
    return sizes;
}

static json_t *new_record(const char *status)
{
    return json_pack("{si ss si ss}", "format", RECORD_FORMAT, "status", status, "returnCode",
                     g_str_equal(status, "compiled") ? 0 : 1, "stdout", "");
}

char *compiler_refusal(const char *status, const char *cause, const char *message)
{
    json_auto_t *record = new_record(status);
    g_autofree char *line = abridged(message);
    json_object_update_new(record, json_pack("{ss ss* s[]}", "stderr", line, "cause", cause, //
                                             "errors"));
    g_autofree char *text = json_text(record);
    return g_strconcat(text, "\n", NULL);
}

char *compiler_run_input(const char *native, const char *version, const Limits *limits,
                         const json_t *input, const json_t *libraries, const char *subject,
                         GError **error)
{
    g_autoptr(Job) job = solc_run(native, version, input, limits, subject, error);
    if (!job) return NULL;
    if (job->stopped) {
        g_autofree char *message = g_strconcat("solc was stopped: ", job->stopped, NULL);
        return compiler_refusal("error", "other", message);
    }

    json_auto_t *messages = slice_parse(slice_member(job->answer, "errors"));
    json_auto_t *details = json_object();
    add_messages(details, messages);
    gboolean compiled = !json_object_get(details, "cause");
    json_auto_t *record = new_record(compiled ? "compiled" : "error");
    json_object_update(record, details);
    json_object_update_new(
        record, json_pack("{ss so sO* sO}", "solcVersion", version, "codeSizes",
                          code_sizes(job->answer, json_object_get(input, "sources"), libraries),
                          "libraries", libraries, "input", input));
    json_object_update_new(record, json_pack("{ss ss ss}", "_format", "hh-sol-build-info-1", "id",
                                             "sample", "solcLongVersion", version));
    return slice_join(record, "output", compiled ? job->answer : slice_of("{}"));
}

static char *version_for(const Compiler *compiler, const json_t *sources, const char *subject,
                         GError **error)
{
    if (compiler->native || g_strcmp0(compiler->version, "auto") != 0)
        return compiler_version(compiler, error);
    json_auto_t *ranges = json_array();
    FOR_EACH_MEMBER (name, text, sources) pragmas_collect(json_string_value(text), ranges);
    return solc_newest(ranges, subject, error);
}

char *compiler_run(const Compiler *compiler, const Limits *limits, const Sources *sources,
                   const char *subject, GError **error)
{
    json_auto_t *texts = json_copy((json_t *)sources->texts);
    json_auto_t *libraries =
        compiler->imports ? imports_add_openzeppelin(texts, error) : json_array();
    g_autofree char *version = libraries ? version_for(compiler, texts, subject, error) : NULL;
    if (!version) return NULL;
    FOR_EACH_MEMBER (name, text, sources->texts)
        if (sources->sample && !g_str_equal(name, sources->sample))
            json_array_append_new(libraries, json_string(name));
    json_auto_t *input = standard_input(texts, sources->remappings, compiler, version);
    g_autofree char *record =
        compiler_run_input(compiler->native, version, limits, input, libraries, subject, error);
    if (!record || !sources->sample || g_str_equal(sources->sample, SAMPLE_SOURCE))
        return g_steal_pointer(&record);
    json_auto_t *place = json_string(sources->sample);
    g_autofree char *quoted = json_text(place);
    return g_strconcat("{\"place\":", quoted, ",", record + 1, NULL);
}

const char *compilation_place(const json_t *record)
{
    return json_object_get(record, "place") ? get_string(record, "place") : SAMPLE_SOURCE;
}

/* The decoder stops at JSON nested 128 deep, and needs only the declarations. */
char *compilation_for_chain(const char *text)
{
    Slice trees = slice_member(slice_member(slice_of(text), "output"), "sources");
    if (!trees.start) return g_strdup(text);
    g_autofree char *shallow = slice_pruned(trees, CHAIN_TREE_DEPTH);
    return g_strdup_printf("%.*s%s%s", (int)(trees.start - text), text, shallow,
                           trees.start + trees.length);
}

json_t *compilation_summary(const char *text, const char *path, GError **error)
{
    json_auto_t *summary =
        slice_parse_without(slice_of(text), (const char *[]){ "input", "output", NULL });
    if (!record_check(summary, path, "the output of sol-compile", "errors", error)) return NULL;
    return json_incref(summary);
}
