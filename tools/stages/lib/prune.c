#include "prune.h"

#include "base/pattern.h"
#include "solidity/solidity.h"

/* A stretch of a source that is kept or dropped whole. */
typedef struct {
    gsize start, end;
    const char *masked;
    char *name;    /* of a function that is dropped unless code names it */
    char *library; /* which code must name too */
    gboolean kept;
} Piece;

static void piece_free(gpointer data)
{
    Piece *piece = data;
    g_free(piece->name);
    g_free(piece->library);
    g_free(piece);
}

static gboolean is_word(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '$';
}

static void note_words(GHashTable *named, const char *masked, gsize at, gsize end)
{
    for (; at < end; at++) {
        gsize start = at;
        while (at < end && is_word(masked[at])) at++;
        if (at > start) g_hash_table_add(named, g_strndup(masked + start, at - start));
    }
}

static Piece *add_piece(GPtrArray *pieces, const char *masked, gsize start, gsize end)
{
    Piece piece = { .start = start, .end = end, .masked = masked };
    g_ptr_array_add(pieces, g_memdup2(&piece, sizeof piece));
    return pieces->pdata[pieces->len - 1];
}

/* An interface's functions may go only where nothing implements it or takes its id. */
static gsize split_members(GPtrArray *pieces, const char *masked, const Match *head)
{
    static Pattern internal = { .source =
                                    "\\Gfunction\\s++(\\w++)[^{;]*?\\b(?:internal|private)\\b" };
    static Pattern declared = { .source = "\\Gfunction\\s++(\\w++)" };
    g_autofree char *owner = match_text(head, masked, 2);
    char kind = masked[head->start[1]];
    Pattern *optional = kind == 'i' && g_str_has_prefix(owner, "Vm") ? &declared : &internal;
    gsize at = head->end[0];
    for (gboolean closed = TRUE; masked[at += strspn(masked + at, " \t\n")] != '}' && closed;) {
        Piece *piece = add_piece(pieces, masked, at, solidity_item_end(masked, at, &closed));
        Match match;
        if (pattern_find(optional, masked, piece->end, at, &match)) {
            piece->name = match_text(&match, masked, 1);
            piece->library = kind == 'l' ? g_strdup(owner) : NULL;
        }
        at = piece->end;
    }
    return at;
}

/* Importing a library, or declaring it, is no use of it. */
static GPtrArray *split(const char *masked, GHashTable *named, json_t *aliases)
{
    static Pattern definition = { .source = "\\G" SOLIDITY_DEFINITION };
    static Pattern alias = { .source = "(\\w++)\\s++as\\s++(\\w++)" };
    GPtrArray *pieces = g_ptr_array_new_with_free_func(piece_free);
    gsize length = strlen(masked);
    for (gsize at = 0; (at += strspn(masked + at, " \t\n")) < length;) {
        Match match;
        gboolean closed = TRUE;
        if (pattern_find(&definition, masked, length, at, &match)) {
            add_piece(pieces, masked, at, match.end[0])->kept = TRUE;
            note_words(named, masked, match.end[2], match.end[0]);
            at = split_members(pieces, masked, &match);
            continue;
        }
        gsize end = masked[at] == '}' ? at + 1 : solidity_item_end(masked, at, &closed);
        Piece *piece = add_piece(pieces, masked, at, end);
        piece->kept = strncmp(masked + at, "import", 6) == 0;
        for (match.end[0] = at; piece->kept && pattern_next(&alias, masked, end, &match);) {
            g_autofree char *from = match_text(&match, masked, 1);
            g_autofree char *to = match_text(&match, masked, 2);
            json_array_append_new(aliases, json_pack("[ss]", from, to));
        }
        at = end;
    }
    return pieces;
}

static gboolean is_named(GHashTable *named, const char *name)
{
    return !name || g_hash_table_contains(named, name);
}

static void keep_named(GPtrArray *pieces, GHashTable *named)
{
    FOR_EACH (Piece, piece, pieces) {
        if (piece->kept || !is_named(named, piece->name) || !is_named(named, piece->library))
            continue;
        piece->kept = TRUE;
        note_words(named, piece->masked, piece->start, piece->end);
    }
}

static json_t *joined(GPtrArray *pieces, const char *text)
{
    g_autoptr(GString) out = g_string_new(NULL);
    FOR_EACH (Piece, piece, pieces)
        if (piece->kept)
            g_string_append_c(
                g_string_append_len(out, text + piece->start, (gssize)(piece->end - piece->start)),
                '\n');
    return json_string(out->str);
}

void prune_forge_std(json_t *texts)
{
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) masks = g_ptr_array_new_with_free_func(g_free);
    json_auto_t *aliases = json_array();
    FOR_EACH_MEMBER (name, text, texts) {
        char *masked = solidity_mask(json_string_value(text));
        g_ptr_array_add(masks, masked);
        if (strstr(name, "forge-std/"))
            g_hash_table_insert(files, (gpointer)name, split(masked, named, aliases));
        else
            note_words(named, masked, 0, strlen(masked));
    }
    for (guint before = G_MAXUINT; before != g_hash_table_size(named);) {
        before = g_hash_table_size(named);
        FOR_EACH_ITEM (pair, aliases)
            if (is_named(named, json_string_value(json_array_get(pair, 1))))
                g_hash_table_add(named, g_strdup(json_string_value(json_array_get(pair, 0))));
        FOR_EACH_MEMBER (name, text, texts)
            if (g_hash_table_contains(files, name))
                keep_named(g_hash_table_lookup(files, name), named);
    }
    FOR_EACH_MEMBER (name, text, texts) {
        GPtrArray *pieces = g_hash_table_lookup(files, name);
        if (pieces) json_object_set_new(texts, name, joined(pieces, json_string_value(text)));
    }
}
