/* sol-mutate: copies of a contract with one small mistake each, to test its tests. */
#include "base/cli.h"
#include "base/files.h"
#include "doors.h"
#include "graders/compiler.h"
#include "operators.h"
#include "rewrites.h"

/* Moves each mutant's source out to a file. */
static void write_sources(const char *folder, json_t *mutants)
{
    json_auto_t *sources = json_object();
    FOR_EACH_ITEM (mutant, mutants) {
        g_autofree char *name = g_strconcat(get_string(mutant, "id"), ".sol", NULL);
        json_object_set(sources, name, json_object_get(mutant, "source"));
        json_object_del(mutant, "source");
    }
    write_folder(folder, ".sol", sources, OR_EXIT);
}

static const json_t *sample_part(const json_t *compilation, const char *side, const char *key)
{
    const json_t *sources = json_object_get(json_object_get(compilation, side), "sources");
    return json_object_get(json_object_get(sources, compilation_place(compilation)), key);
}

int main(int argc, char **argv)
{
    g_autofree char *folder = NULL;
    int seed = -1;
    const GOptionEntry options[] = {
        { "directory", 'd', 0, G_OPTION_ARG_FILENAME, &folder, "Write each mutant as DIR/ID.sol",
          "DIR" },
        { "rewrite", 0, 0, G_OPTION_ARG_INT, &seed,
          "Print the source with harmless changes instead", "SEED" },
        { 0 },
    };
    Cli cli = cli_parse(
        argc, argv,
        &(Usage){
            "[FILE.solc.json]", "List the mutants of a compiled contract.", 1, options, { 0 } });

    g_autoptr(GString) text = read_bytes(cli.input, OR_EXIT);
    json_auto_t *compilation = slice_parse_deep(slice_of(text->str));
    record_check(compilation, cli.input, "the output of sol-compile", "errors", OR_EXIT);
    const json_t *ast = sample_part(compilation, "output", "ast");
    const char *source = json_string_value(sample_part(compilation, "input", "content"));
    if (ast && (!source || ast_span(ast).end > strlen(source)))
        fail("%s: the source does not match its syntax tree", input_name(cli.input));
    if (!ast && has_string(compilation, "status", "compiled"))
        warning("%s: no mutants, as solc %s gives only the older syntax tree",
                input_name(cli.input), get_string(compilation, "solcVersion"));

    if (seed >= 0) {
        g_autofree char *other = ast ? rewritten(ast, source, seed) : g_strdup(source);
        write_text(cli.output, other ? other : "", OR_EXIT);
        return 0;
    }
    json_t *mutants = ast ? mutants_of(ast, source) : json_array();
    if (folder) write_sources(folder, mutants);
    json_auto_t *record = json_pack("{si so so}", "format", RECORD_FORMAT, "mutants", mutants,
                                    "doors", ast ? doors_of(ast, source) : json_array());
    record_write(cli.output, record, OR_EXIT);
    return 0;
}
