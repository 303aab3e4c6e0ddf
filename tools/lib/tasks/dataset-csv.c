#include "dataset-csv.h"

#include "base/error.h"
#include "base/pattern.h"

#include <csv.h>

enum { MAX_TITLE_LINES = 1000, MAX_CELLS = 1000000 };

typedef struct {
    json_t *rows; /* each {row, line, width, cells}; empty ones are left out */
    json_t *cells;
    int row, first_line, line;
    size_t empty; /* cells not yet added: a spreadsheet may save millions with nothing after them */
    size_t count;
} Table;

typedef struct {
    char delimiter;
    int name, prompt; /* columns */
    size_t width;
    int line;
    const char *start;
} Header;

static void end_cell(void *text, size_t length, void *data)
{
    Table *table = data;
    table->empty += length == 0;
    if (length == 0 || (table->count += table->empty + 1) > MAX_CELLS) return;
    for (; table->empty; table->empty--) json_array_append_new(table->cells, json_string(""));
    json_array_append_new(table->cells, json_stringn(text, length));
}

static void end_row(int terminator G_GNUC_UNUSED, void *data)
{
    Table *table = data;
    size_t width = json_array_size(table->cells) + table->empty;
    if (json_array_size(table->cells)) {
        json_array_append_new(table->rows, json_pack("{si si sI so}", "row", table->row, "line",
                                                     table->first_line, "width", (json_int_t)width,
                                                     "cells", table->cells));
        table->cells = json_array();
    }
    table->empty = 0;
    table->row++;
    table->first_line = table->line + 1;
}

static int is_padding(unsigned char c)
{
    return c == ' ';
}

static json_t *parse_rows(const char *text, const char *end, char delimiter, int line,
                          GError **error)
{
    Table table = { json_array(), json_array(), line, line, line, 0, 0 };
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_space_func(&parser, is_padding);
    csv_set_blk_size(&parser, 1 << 16);
    gboolean valid = TRUE;
    for (size_t length = 0; valid && text < end; text += length, table.line += valid) {
        length = MIN(strcspn(text, "\n") + 1, (size_t)(end - text));
        valid = csv_parse(&parser, text, length, end_cell, end_row, &table) == length;
    }
    if (!valid)
        refuse(error,
               "row %d (line %d): a stray quote; put the cell in quotes, and double those "
               "inside it",
               table.row, table.line);
    else if (csv_fini(&parser, end_cell, end_row, &table) != 0)
        valid =
            refuse(error, "row %d (line %d): a quote is never closed", table.row, table.first_line);
    else if (table.count > MAX_CELLS)
        valid = refuse(error, "over the limit of %d cells", MAX_CELLS);
    csv_free(&parser);
    json_decref(table.cells);
    if (!valid) g_clear_pointer(&table.rows, json_decref);
    return table.rows;
}

/* Spreadsheets pad with no-break spaces too. */
static char *trimmed_cell(const json_t *cells, size_t column)
{
    static Pattern padding = { .source = "^(?:\\s|\\xc2\\xa0)++|(?:\\s|\\xc2\\xa0)++(*SKIP)\\z" };
    const char *cell = json_string_value(json_array_get(cells, column));
    return pattern_replace(&padding, cell ? cell : "", "");
}

/* -1 if no cell has the title, -2 if several do. */
static int column_of(const json_t *cells, const char *title)
{
    int column = -1;
    for (size_t i = 0; i < json_array_size(cells); i++) {
        g_autofree char *cell = trimmed_cell(cells, i);
        if (g_ascii_strcasecmp(cell, title) == 0) column = column == -1 ? (int)i : -2;
    }
    return column;
}

static gboolean find_header(const char *text, Header *header, GError **error)
{
    for (int line = 1; *text && line <= MAX_TITLE_LINES; line++) {
        const char *end = text + strcspn(text, "\n");
        for (const char *delimiter = ";,\t|"; *delimiter; delimiter++) {
            json_auto_t *rows = parse_rows(text, end, *delimiter, line, NULL);
            const json_t *row = json_array_get(rows, 0), *cells = json_object_get(row, "cells");
            *header = (Header){ *delimiter,
                                column_of(cells, "name"),
                                column_of(cells, "prompt"),
                                (size_t)get_integer(row, "width"),
                                line,
                                text };
            if (header->name == -1 || header->prompt == -1) continue;
            return (header->name >= 0 && header->prompt >= 0) ||
                   refuse(error, "line %d: two columns are called Name or Prompt", line);
        }
        text = end + (*end == '\n');
    }
    return refuse(error, "no header with the columns Name and Prompt");
}

static gboolean is_blank_from(const json_t *cells, size_t column)
{
    for (; column < json_array_size(cells); column++) {
        g_autofree char *cell = trimmed_cell(cells, column);
        if (*cell) return FALSE;
    }
    return TRUE;
}

/* Its text; rest is what the prompt has around the block. */
static char *first_js_block(const char *prompt, char **rest)
{
    static Pattern opening = { .source = "(?i)(?<!`)(`{3,}+)[ \\t]*+(?:js|javascript)\\b\\s*+" };
    Match match;
    if (!pattern_find(&opening, prompt, strlen(prompt), 0, &match)) return NULL;
    g_autofree char *fence = match_text(&match, prompt, 1);
    const char *start = prompt + match.end[0], *end = strstr(start, fence);
    if (!end || end == start) return NULL;
    *rest = g_strdup_printf("%.*s%s", (int)match.start[0], prompt, end + strlen(fence));
    return g_strndup(start, (gsize)(end - start));
}

static gboolean add_task(GPtrArray *tasks, const json_t *row, const Header *header,
                         const char *path, gboolean hide_tests, GError **error)
{
    const json_t *cells = json_object_get(row, "cells");
    g_autofree char *place =
        g_strdup_printf("row %lld (line %lld)", get_integer(row, "row"), get_integer(row, "line"));
    g_autofree char *name = trimmed_cell(cells, (size_t)header->name);
    json_t *prompt = json_array_get(cells, (size_t)header->prompt);
    g_autofree char *rest = NULL;
    g_autofree char *test = prompt ? first_js_block(json_string_value(prompt), &rest) : NULL;
    if (!is_blank_from(cells, header->width))
        return refuse(error, "%s: more cells than the header has; put the prompt in quotes", place);
    if (!*name) return refuse(error, "%s: the task has no name", place);
    if (!test)
        return refuse(error, "%s: the task '%.120s' has no test: its prompt needs a ```js block",
                      place, name);
    g_autofree char *set = g_path_get_basename(path);
    if (strrchr(set, '.') > set) *strrchr(set, '.') = '\0';
    Task *task = task_new(name, set);
    task->origin = g_strdup_printf("%s: %s", path, place);
    task->prompt = g_strdup(hide_tests ? rest : json_string_value(prompt));
    task->files = json_pack("{ss}", "test.js", test);
    g_ptr_array_add(tasks, task);
    return TRUE;
}

gboolean dataset_csv_parse(GPtrArray *tasks, const char *text, const char *path,
                           gboolean hide_tests, GError **error)
{
    Header header = { .start = text };
    if (!find_header(text, &header, error)) return FALSE;
    json_auto_t *rows =
        parse_rows(header.start, text + strlen(text), header.delimiter, header.line, error);
    FOR_EACH_ITEM (row, rows) {
        if (row_index == 0 || is_blank_from(json_object_get(row, "cells"), 0)) continue;
        if (!add_task(tasks, row, &header, path, hide_tests, error)) return FALSE;
    }
    return rows != NULL;
}
