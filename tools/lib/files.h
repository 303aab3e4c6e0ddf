/* Reading and writing whole files. A NULL path is stdin or stdout; every failure exits 1. */
#pragma once

#include "record.h"

#include <stdio.h>

enum { MEGABYTE = 1024 * 1024, MAX_INPUT_BYTES = 256 * MEGABYTE };

const char *input_name(const char *path);
FILE *input_open(const char *path);
GString *read_bytes(const char *path);
GString *read_bytes_up_to(const char *path, gsize limit);

/* The paths in folder whose names end in suffix, sorted, without hidden files. */
GPtrArray *list_folder(const char *folder, const char *suffix);
void make_folder(const char *folder);
gboolean file_exists(const char *path);

/* A regular file is replaced only at output_close, so it is complete or untouched. */
typedef struct {
    FILE *stream;
    const char *path;
    char *temporary;
} Output;

Output output_open(const char *path);
void output_close(Output *output);

void write_bytes(const char *path, const char *bytes, gsize length);
void write_text(const char *path, const char *text);
gboolean file_holds(const char *path, const char *text);
/* Keeps the timestamp of a file that already holds text. */
void write_if_changed(const char *path, const char *text);
/* Makes the files in folder that end in suffix exactly those of texts, a map of names to text. */
void write_folder(const char *folder, const char *suffix, const json_t *texts);
