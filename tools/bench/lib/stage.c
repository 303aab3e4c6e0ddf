#include "stage.h"

#include "base/files.h"
#include "graders/compiler.h"

static const struct {
    const char *suffix, *kind, *key;
} STAGES[] = {
    [STAGE_GENERATION] = { ".gen.json", "a reply", "response" },
    [STAGE_ANALYSIS] = { ".slither.json", "the output of sol-slither", "findings" },
    [STAGE_VISIBLE] = { ".hardhat.json", "the output of sol-test", "tests" },
    [STAGE_HIDDEN] = { ".hidden.json", "the output of sol-test", "tests" },
};

json_t *stage_read(const char *stem, Stage stage)
{
    g_autofree char *path = g_strconcat(stem, STAGES[stage].suffix, NULL);
    json_t *record = record_read(path, STAGES[stage].kind, STAGES[stage].key, OR_EXIT);
    json_object_del(record, "format");
    return record;
}

json_t *stage_compilation(const char *stem)
{
    g_autofree char *path = g_strconcat(stem, ".solc.json", NULL);
    g_autoptr(GString) text = read_bytes(path, OR_EXIT);
    json_auto_t *summary = compilation_summary(text->str, path, OR_EXIT);
    const char *const kept[] = { "status", "returnCode",  "stdout",    "stderr", "cause",
                                 "errors", "solcVersion", "codeSizes", NULL };
    json_t *compilation = json_object();
    for (const char *const *key = kept; *key; key++) copy_member(compilation, summary, *key);
    return compilation;
}
