/* Text in a Makefile, which make and the shell must pass on unchanged. It may use $(hash). */
#pragma once

#include <glib.h>

char *words_for_make(GStrvBuilder *words, const char *separator);
/* The folder of our programs. */
char *words_for_bin(void);
