/* Reading and writing whole files. A NULL path is stdin or stdout. Errors name the file. */
#pragma once

#include "error.h"

#include <jansson.h>
#include <stdio.h>

enum { MEGABYTE = 1024 * 1024, MAX_INPUT_BYTES = 256 * MEGABYTE, MAX_TEXT_BYTES = 64 * MEGABYTE };

const char *input_name(const char *path);
FILE *input_open(const char *path, GError **error);
GString *read_bytes(const char *path, GError **error);
GString *read_bytes_up_to(const char *path, gsize limit, GError **error);
/* A user's file as UTF-8 with LF line ends and no BOM. A NULL encoding means UTF-8. */
char *text_decode(const GString *bytes, const char *encoding, GError **error);
char *text_read(const char *path, const char *encoding, GError **error);

/* The paths in folder whose names end in suffix, sorted, without hidden files; or, with NULL, all.
 * A folder that is missing has none. */
GPtrArray *list_folder(const char *folder, const char *suffix, GError **error);
gboolean make_folder(const char *folder, GError **error);
/* A file, or a folder with all that it holds. Links are not followed. */
void remove_tree(const char *path);
/* path below folder, or NULL if it lies elsewhere. Points into path. */
const char *path_within(const char *path, const char *folder);
gboolean file_exists(const char *path);

/* A regular file is replaced only at output_close, so it is complete or untouched. */
typedef struct {
    FILE *stream; /* NULL if it could not be opened */
    const char *path;
    char *temporary;
} Output;

Output output_open(const char *path, GError **error);
gboolean output_close(Output *output, GError **error);

gboolean write_bytes(const char *path, const char *bytes, gsize length, GError **error);
gboolean write_text(const char *path, const char *text, GError **error);
gboolean file_holds(const char *path, const char *text);
/* Keeps the timestamp of a file that already holds text. */
gboolean write_if_changed(const char *path, const char *text, GError **error);
/* Makes the files in folder that end in suffix exactly those of texts, a map of names to text. */
gboolean write_folder(const char *folder, const char *suffix, const json_t *texts, GError **error);
