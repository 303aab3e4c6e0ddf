/* Text from users and models. */
#pragma once

#include <glib.h>

/* With LF line ends and no BOM. */
char *text_normalise(const char *text);
/* Any bytes as UTF-8 with LF line ends: what is not text becomes U+FFFD. */
char *text_from_untrusted(const char *bytes, gsize length);
/* One line that a terminal shows and does not obey. */
char *text_printable(const char *text);
/* The same, keeping line ends and tabs. */
char *text_printable_lines(const char *text);

gboolean text_is_blank(const char *text);
/* Without any white space, to compare code whatever its layout. */
char *text_squeezed(const char *text);
/* The 1-based line of a byte offset. */
int text_line_at(const char *text, gsize offset);
char *text_sha256(const char *text);
/* text in a Markdown fence that nothing in it can close. */
char *text_fenced(const char *language, const char *text);
/* The items of a list separated by spaces or commas. */
GStrv text_words(const char *list);
