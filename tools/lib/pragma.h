/* Choosing a compiler by `pragma solidity`. */
#pragma once

#include "record.h"

/* The ranges that a source asks for, appended to an array of strings. */
void pragmas_collect(const char *source, json_t *ranges);
gboolean pragmas_allow(const json_t *ranges, const char *version);
/* The newest compiler that all allow, up to the pinned one. If none does, that one, so that solc
 * says what is wrong. */
char *pragmas_newest(const json_t *ranges);
