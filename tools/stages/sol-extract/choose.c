#include "choose.h"

#include "base/pattern.h"
#include "solidity/solidity.h"

enum { MAX_JOINED = 100 };

typedef struct {
    const char *text;
    char *masked;
    gboolean whole;  /* every definition is closed, with no "..." standing for code */
    gboolean elided; /* a comment says that code was left out */
    gboolean taken;
    GPtrArray *definitions;
} Block;

typedef struct {
    char *name;
    Block *block;
    gsize start, end;
    gboolean is_contract;
    gboolean taken; /* without the rest of its block */
} Definition;

typedef struct {
    GPtrArray *blocks;
    GHashTable *best;    /* name to the Definition that stands */
    GHashTable *defined; /* the names declared in what is taken */
    int joined;
} Reply;

static Pattern declared = { .source =
                                SOLIDITY_DEFINITION "|\\b(struct|enum|error|type)\\s++"
                                                    "([A-Za-z_$][\\w$]*+)\\s*+(?:[{(]|is\\b)" };

static char *declared_name(const Match *match, const char *text)
{
    return match_text(match, text, match_has(match, 2) ? 2 : 4);
}

static void definition_free(gpointer definition)
{
    g_free(((Definition *)definition)->name);
    g_free(definition);
}

static void block_free(gpointer data)
{
    Block *block = data;
    g_ptr_array_unref(block->definitions);
    g_free(block->masked);
    g_free(block);
}

static Block *block_new(const char *text)
{
    static Pattern dots = { .source = "\\.\\.\\.|\xE2\x80\xA6" };
    static Pattern elision = { .source =
                                   "(?i)/[/*][^\\n]{0,60}?(?:\\.\\.\\.|\xE2\x80\xA6|\\b(?:rest "
                                   "of|unchanged|as before|(?:existing|previous|other|"
                                   "remaining) (?:code|functions))\\b)" };
    Block *block = g_new0(Block, 1);
    block->text = text;
    block->masked = solidity_mask(text);
    block->whole = !pattern_test(&dots, block->masked);
    block->elided = pattern_test(&elision, text);
    block->definitions = g_ptr_array_new_with_free_func(definition_free);
    gsize length = strlen(text), at = 0;
    for (Match match; pattern_find(&declared, block->masked, length, at, &match);) {
        gboolean closed = FALSE;
        at = solidity_item_end(text, match.start[0], &closed);
        Definition found = { declared_name(&match, text),
                             block,
                             match.start[0],
                             at,
                             match_has(&match, 1) && text[match.start[1]] != 'i',
                             FALSE };
        g_ptr_array_add(block->definitions, g_memdup2(&found, sizeof found));
        block->whole &= closed;
        at = closed ? at : match.end[0]; /* a missing brace must not hide the next contract */
        if (!closed && block->definitions->len > MAX_JOINED) break;
    }
    return block;
}

/* A later version is a correction, unless it is an excerpt or was cut short. */
static gboolean supersedes(const Definition *later, const Definition *earlier)
{
    if (later->is_contract != earlier->is_contract) return later->is_contract;
    if (later->block->whole != earlier->block->whole) return later->block->whole;
    gboolean shorter = later->end - later->start < earlier->end - earlier->start;
    return !(shorter && (later->block->elided || !later->block->whole));
}

static void take(Reply *reply, Definition *definition);

/* Takes what a stretch of code uses but only another block defines. */
static void take_needs(Reply *reply, const char *masked, gsize start, gsize end)
{
    static Pattern word = { .source = "[A-Za-z_$][\\w$]*+" };
    for (Match match = { .end = { start } }; pattern_next(&declared, masked, end, &match);)
        g_hash_table_add(reply->defined, declared_name(&match, masked));
    for (Match match = { .end = { start } }; pattern_next(&word, masked, end, &match);) {
        g_autofree char *name = match_text(&match, masked, 0);
        Definition *needed = g_hash_table_lookup(reply->best, name);
        if (needed) take(reply, needed);
    }
}

static void take(Reply *reply, Definition *definition)
{
    if (g_hash_table_contains(reply->defined, definition->name) || ++reply->joined > MAX_JOINED)
        return;
    Block *block = definition->block;
    gboolean alone = FALSE; /* when its block also holds a draft of something taken */
    for (guint i = 0; i < block->definitions->len; i++)
        alone |= g_hash_table_contains(reply->defined,
                                       ((Definition *)block->definitions->pdata[i])->name);
    definition->taken = alone;
    block->taken = !alone;
    take_needs(reply, block->masked, alone ? definition->start : 0,
               alone ? definition->end : strlen(block->masked));
}

/* Whether an import names a file that the reply itself gives in another block. */
static gboolean is_supplied(const Reply *reply, const Block *importer, const char *path)
{
    if (path[0] == '@' || strstr(path, "://") || !g_str_has_suffix(path, ".sol")) return FALSE;
    g_autofree char *name = g_path_get_basename(path);
    name[strlen(name) - strlen(".sol")] = '\0';
    const Definition *definition = g_hash_table_lookup(reply->best, name);
    return definition && definition->block != importer;
}

static gboolean stands_alone(const Reply *reply, const Block *block)
{
    g_autoptr(GArray) imports = solidity_imports(block->text);
    for (guint i = 0; i < imports->len; i++)
        if (!is_supplied(reply, block, g_array_index(imports, Import, i).path)) return FALSE;
    return block->whole;
}

/* The contracts that the test names; failing that, the first, and others that need no import. */
static void take_answer(Reply *reply, const GPtrArray *contracts, const char *test)
{
    for (guint i = 0; test && i < contracts->len; i++) {
        const char *name = contracts->pdata[i];
        for (const char *at = test; (at = strstr(at, name)); at++)
            if (at > test && strchr("\"'`:", at[-1]) && strchr("\"'`", at[strlen(name)]))
                take(reply, g_hash_table_lookup(reply->best, name));
    }
    if (reply->joined > 0) return;
    for (guint i = 0; i < contracts->len; i++) {
        Definition *definition = g_hash_table_lookup(reply->best, contracts->pdata[i]);
        if (i == 0 || stands_alone(reply, definition->block)) take(reply, definition);
    }
}

/* One file has one licence line, and does not import its own parts. */
static void append_block(GString *source, const Reply *reply, const Block *block)
{
    static Pattern licence = { .source = "SPDX-License-Identifier:[^\\n*]*+" };
    g_autoptr(GString) text = g_string_new(block->text);
    g_autoptr(GArray) imports = solidity_imports(block->text);
    for (guint i = imports->len; i-- > 0;) {
        const Import *import = &g_array_index(imports, Import, i);
        if (is_supplied(reply, block, import->path))
            g_string_erase(text, (gssize)import->start, (gssize)(import->end - import->start));
    }
    g_autofree char *code = pattern_test(&licence, source->str)
                                ? pattern_replace(&licence, text->str, "")
                                : g_strdup(text->str);
    g_string_append_printf(source, "%s%s\n", source->len ? "\n" : "", g_strstrip(code));
}

/* A pragma and imports given in a block of their own, just before the code. */
static gboolean is_header_of(const Block *block, const Block *next)
{
    static Pattern header = { .source = "^(?:\\s*+(?:pragma|import)\\b[^;]*+;){1,100}+\\s*+\\z" };
    return next->taken && !strstr(next->masked, "pragma") && pattern_test(&header, block->masked);
}

static char *assemble(const Reply *reply)
{
    GString *source = g_string_new(NULL);
    for (guint i = 0; i < reply->blocks->len; i++) {
        const Block *block = reply->blocks->pdata[i];
        if (block->taken ||
            (i + 1 < reply->blocks->len && is_header_of(block, reply->blocks->pdata[i + 1])))
            append_block(source, reply, block);
        for (guint j = 0; j < block->definitions->len; j++) {
            const Definition *part = block->definitions->pdata[j];
            if (part->taken)
                g_string_append_printf(source, "%.*s\n\n", (int)(part->end - part->start),
                                       block->text + part->start);
        }
    }
    if (!strstr(source->str, "SPDX-License-Identifier:"))
        g_string_prepend(source, "// SPDX-License-Identifier: UNLICENSED\n");
    return g_string_free(source, FALSE);
}

char *choose_source(const GPtrArray *texts, const char *test)
{
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(block_free);
    g_autoptr(GHashTable) best = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) defined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) contracts = g_ptr_array_new();
    for (guint i = 0; i < texts->len; i++) {
        Block *block = block_new(texts->pdata[i]);
        g_ptr_array_add(blocks, block);
        for (guint j = 0; j < block->definitions->len; j++) {
            Definition *definition = block->definitions->pdata[j];
            const Definition *earlier = g_hash_table_lookup(best, definition->name);
            if (definition->is_contract && !(earlier && earlier->is_contract) &&
                contracts->len < MAX_JOINED)
                g_ptr_array_add(contracts, definition->name);
            if (!earlier || supersedes(definition, earlier))
                g_hash_table_insert(best, definition->name, definition);
        }
    }
    if (contracts->len == 0) return NULL;
    Reply reply = { blocks, best, defined, 0 };
    take_answer(&reply, contracts, test);
    return assemble(&reply);
}
