/* Just enough of Solidity's grammar to find things in source that may not compile. */
#pragma once

#include "base/record.h"

/* A declaration's head up to its brace. Groups: the keyword, the name. */
#define SOLIDITY_DEFINITION                                                                        \
    "\\b(?:abstract\\s++)?(contract|interface|library)\\s++([A-Za-z_$][\\w$]*+)\\s*+"              \
    "(?:(?:is|extends|implements|layout)\\b[^{};]{1,1000}+)?\\{"

/* The end of the comment or string that starts at an offset, or that offset if none does. */
gsize solidity_skip_quoted(const char *source, gsize at);
/* A copy of equal length with comments and the insides of strings blanked. */
char *solidity_mask(const char *source);
/* The end of the item that starts at an offset: its closing brace or semicolon, or the text's end
 * when it has neither, in which case closed is FALSE. */
gsize solidity_item_end(const char *source, gsize at, gboolean *closed);
/* Whether it defines a contract or a library. Interfaces alone hold no code. */
gboolean solidity_has_contract(const char *source);

typedef struct {
    gsize start, end; /* of the whole statement */
    char *path;
} Import;

/* An array of Import. */
GArray *solidity_imports(const char *source);
/* The names that end the strings in some text, as keys: Token for "Token", "src/A.sol:Token" or
 * "Token.sol". */
json_t *solidity_names_quoted(const char *text);
